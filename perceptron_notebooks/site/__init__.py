"""The browser edition: the lessons on stock JupyterLite, as a folder of static files.

build.py gives the steps in order. kernel/ runs inside Pyodide, and static/ in the learner's page.
"""
