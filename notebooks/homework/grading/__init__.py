"""Plugins that take nbgrader from an LMS's download to feedback. Students never get this folder.

They are used in this order: collect, autograde, formgrader, export and pages.
"""
