"""The slide show: a JupyterLab extension in extension/, which the wheel installs as it is."""

import json

# With this option, JupyterLab starts the show in each notebook as it is opened.
LAB_OPTION = "--ServerApp.tornado_settings=" + json.dumps({"page_config_data": {"slides": "on"}})
