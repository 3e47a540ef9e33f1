"""Endless loops, imports, input() and exit(). These tests need only NumPy and pytest."""

import builtins
import subprocess
import sys
import textwrap
from pathlib import Path
from unittest.mock import Mock

import pytest
from checks.cells import TRAIN, cell

from perceptron import checks
from perceptron.checks.running import is_stub, run


def in_new_python(code):
    program = [sys.executable, "-c", textwrap.dedent(code)]
    done = subprocess.run(program, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert done.returncode == 0, done.stderr
    return done.stdout


ENDLESS = {
    "on one line": "def f(z):\n while True: pass",
    "on one line with a body": "def f(z):\n while z == z: z += 0",
    "with continue": "def f(z):\n while True: continue",
    "on two lines": "def f(z):\n while True:\n  pass",
    "in a helper": "def g():\n while 1: pass\ndef f(z):\n g()",
    "in a generator": "def f(z):\n return any(False for _ in iter(int, 1))",
    "in a comprehension": "def f(z):\n return [1 for _ in iter(int, 1) if z != z]",
    "over a growing list": "def f(z):\n a = [1]\n for v in a: a.append(v)",
    "printing": "def f(z):\n while True:\n  print(np.ones(2))",
    "catching Exception": "def f(z):\n while True:\n  try: z += 1\n  except Exception: pass",
    "catching everything": "def f(z):\n while True:\n  try:\n   z += 1\n  except:\n   pass",
    "catching round a helper": (
        "def g():\n for i in range(9): pass\n"
        "def f(z):\n while True:\n  try:\n   g()\n  except:\n   pass"
    ),
    "two loops, bare except": "def f(z):\n while 1:\n  try:\n   while 1: z += 0\n  except: pass",
    "caught, then right": "def f(z):\n try:\n  while True: z += 0\n except:\n  return z >= 0",
    "called by a library": "def g(v):\n while True: v += 0\ndef f(z):\n np.vectorize(g)(z)",
    "asking again and again": "def f(z):\n while True:\n  try: input()\n  except Exception: pass",
}


@pytest.mark.parametrize("code", ENDLESS.values(), ids=ENDLESS)
def test_an_endless_loop_is_stopped(code):
    tracer = sys.gettrace()
    feedback = checks.step(cell(code))
    assert "did not finish" in feedback.headline and "Does every loop stop?" in str(feedback)
    assert feedback.attempted and not feedback.diagnosis and sys.gettrace() is tracer


def test_endless_recursion_is_explained():
    assert "keeps calling itself" in str(checks.step(cell("def f(z):\n return f(z)")))


def test_a_long_library_call_is_never_stopped():
    outcome = run(cell("import copy\ndef f(a):\n copy.deepcopy(a)\n return 1"), [[0] * 100_000])
    assert outcome.error is None and outcome.value == 1


def test_only_the_start_of_endless_printing_is_kept():
    outcome = run(cell("def f():\n while True: print('x' * 5000)"), [])
    assert outcome.error and outcome.printed == "x" * 600


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on memory")
def test_running_out_of_memory_ends_in_feedback():
    printed = in_new_python("""
        import resource
        from perceptron import checks

        in_use = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
        resource.setrlimit(resource.RLIMIT_AS, (in_use + 200_000_000,) * 2)

        def doubling(X, y, eta, epochs):
            errors = [1]
            while errors[-1]:
                errors += errors

        print(checks.train(doubling), checks.train(doubling))
    """)
    assert printed.count("did not finish") == printed.count("It ran out of memory") == 2


def test_a_loop_after_an_import_is_stopped():
    feedback = checks.step(cell("def f(z):\n try: import no_such\n except: pass\n while 1: pass"))
    assert "did not finish" in feedback.headline


def test_input_never_prompts(monkeypatch):
    prompts = []
    monkeypatch.setattr(builtins, "input", prompts.append)
    feedback = checks.step(cell("def f(z):\n return float(input('z?')) >= 0"))
    assert "cannot answer `input()`" in str(feedback) and prompts == []
    assert builtins.input == prompts.append


@pytest.mark.parametrize("call", ["exit()", "quit()", "import sys; sys.exit(1)"])
def test_exit_never_ends_python(call):
    assert "Leave a function with `return`" in str(checks.step(cell(f"def f(z):\n {call}")))


def test_a_notebooks_own_exit_and_display_are_out_of_reach():
    autocall = pytest.importorskip("IPython.core.autocall")
    from IPython.display import display

    shell = Mock()
    function = cell("def f(z):\n exit()", exit=autocall.ZMQExitAutocall(shell))
    assert "Leave a function with `return`" in str(checks.step(function))
    assert shell.mock_calls == []
    assert checks.step(cell("def f(z):\n display(z)\n return z >= 0", display=display)).passed


def test_a_loop_that_draws_passes_and_leaves_no_figure(monkeypatch):
    plt = pytest.importorskip("matplotlib.pyplot")
    shown = []
    plt.switch_backend("agg")
    monkeypatch.setattr(plt, "show", lambda: shown.append(1))
    mine = plt.figure()
    drawing = "plt.figure(77); plt.plot(errors); plt.show()\n    return w"
    assert checks.train(cell(TRAIN, ("return w", drawing), plt=plt)).passed
    assert shown == [] and plt.fignum_exists(mine.number) and not plt.fignum_exists(77)
    plt.close(mine)


@pytest.mark.slow
def test_a_first_import_of_large_libraries_inside_an_answer_leaves_them_whole():
    pytest.importorskip("pandas")
    printed = in_new_python("""
        from perceptron import checks, datasets

        def f(z):
            import matplotlib.pyplot, pandas
            return z >= 0

        print(checks.step(f).passed, len(datasets.penguins()[0]) > 100)
    """)
    assert printed == "True True\n"


def test_interrupting_the_kernel_ends_a_check_and_restores_everything():
    real_input, tracer = builtins.input, sys.gettrace()
    with pytest.raises(KeyboardInterrupt):
        checks.step(cell("def f(z):\n raise KeyboardInterrupt"))
    assert builtins.input is real_input and sys.gettrace() is tracer


@pytest.mark.parametrize("body", ["...", "pass", "'''Words.'''", "'''Words.'''\n ..."])
def test_a_stub_is_known(body):
    assert is_stub(cell(f"def f(z):\n {body}"))
    assert not is_stub(cell(f"def f(z):\n {body}\n return 0"))


def test_checks_need_no_threads_signals_or_large_libraries():
    printed = in_new_python("""
        import _thread, signal, sys, threading
        sys.modules.update(matplotlib=None, pandas=None, scipy=None)
        _thread.start_new_thread = threading.Thread.start = None
        signal.signal = signal.alarm = signal.setitimer = None
        from perceptron import checks

        def endless(X, y, eta, epochs):
            while True: pass

        print(checks.train(endless).headline)
        print(checks.step(lambda z: z >= 0).passed, checks.trace([[0] * 6] * 4).passed)
    """)
    assert "did not finish" in printed and printed.endswith("True False\n")
