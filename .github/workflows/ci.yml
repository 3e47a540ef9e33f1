name: CI

on:
  push:
    branches: [main]
  pull_request:
  schedule:
    - cron: "17 5 1 * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        python: ["3.11", "3.13"] # the oldest supported, and Binder's
    env:
      UV_PYTHON: ${{ matrix.python }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0 # the released lessons come from history
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Let bubblewrap make user namespaces, for the homework's sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Take the newest dependencies (monthly, or when started by hand)
        if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: pip install uv && uv lock --upgrade
      - run: .ci/run

  launcher:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, macos-15-intel, windows-latest, windows-11-arm]
    env:
      UV_PYTHON: "3.13"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: The README's line for macOS
        if: runner.os == 'macOS'
        run: |
          python3 -m pip install --target .uv uv && .uv/bin/uv run --no-dev perceptron-notebooks --help
      - name: The README's line for Windows, in Windows PowerShell 5.1
        if: runner.os == 'Windows'
        shell: powershell
        run: |
          py -m pip install --target .uv uv; .uv\bin\uv run --no-dev perceptron-notebooks --help
      - name: Start JupyterLab and a kernel with the launcher
        shell: bash
        run: .uv/bin/uv run pytest tests/cli/test_launcher.py

  pytorch:
    if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: pip install uv && uv sync --locked && uv pip install --torch-backend cpu torch
      - name: Make sure that the test is not skipped
        run: uv run --no-sync python -c "import torch"
      - run: uv run --no-sync pytest tests/test_package_page.py
