"""Give the learner a folder with copies of the lessons, and open JupyterLab there."""
