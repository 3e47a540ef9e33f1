"""The bubblewrap sandbox for students' code. It starts empty, and shows only what is listed."""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path

import perceptron

from . import folders

THROWAWAY = "PERCEPTRON_THROWAWAY_MACHINE"
SYSTEM = ["/usr", "/bin", "/lib", "/lib64", "/etc/ld.so.cache", "/etc/alternatives", "/etc/fonts"]
PYTHON = [sys.prefix, sys.base_prefix, os.path.realpath(sys.base_prefix)]
# Only the package's own folder. In a clone, the folder above it holds the course.
VISIBLE = [*SYSTEM, *PYTHON, str(Path(perceptron.__file__).parent)]

MEMORY, FILES = 2 * 2**30, 100 * 2**20  # in bytes
LIMITS = ["prlimit", f"--as={MEMORY}", f"--fsize={FILES}", "--nproc=128", "--core=0"]
VARIABLES = [f"PATH={Path(sys.executable).parent}:/usr/bin:/bin", "NBGRADER_EXECUTION=autograde"]
VARIABLES += ["OPENBLAS_NUM_THREADS=1", "MALLOC_ARENA_MAX=1"]  # or each core reserves memory


def around(command: list[str], home: Path, *mounts: str) -> list[str]:
    """The command that runs this one in the sandbox. What it writes in `home` is thrown away."""
    options = ["--unshare-all", "--new-session", "--die-with-parent", "--cap-drop", "ALL"]
    options += ["--proc", "/proc", "--dev", "/dev", *mounts]
    options += ["--size", str(FILES), "--tmpfs", str(home), "--chdir", str(home)]
    for name in [*VISIBLE, str(folders.HIDDEN_TESTS), *map(str, home.glob("*"))]:
        options += ["--ro-bind-try", name, name]
    for name in ["/proc", "/dev", "/"]:
        options += ["--remount-ro", name]
    # The variables are cleared before bwrap starts, since /proc shows those of bwrap itself.
    bwrap = ["env", "-i", f"HOME={home}", *VARIABLES, str(shutil.which("bwrap"))]
    return [*bwrap, *options, *LIMITS, *command]


@cache
def is_used() -> bool:
    """Whether students' code runs in the sandbox. Ends the command if it must, but cannot."""
    fault = _fault()
    if fault and os.environ.get(THROWAWAY) != "yes":
        raise SystemExit(
            f"Nothing was graded, because the sandbox did not start: {fault}\n"
            "Without it, a submission can read, change or send anything that you can.\n"
            "Grade on Linux with bubblewrap 0.7 or later. Or, if this machine is a throwaway that\n"
            f"holds nothing else, set the environment variable {THROWAWAY}=yes"
        )
    return not fault


def _fault() -> str:
    if not shutil.which("bwrap"):
        return "bubblewrap is not installed."
    for name in VISIBLE:
        for private in [folders.COURSE, Path.home().resolve()]:
            if private.is_relative_to(Path(name).resolve()):
                return f"{private} is inside {name}, which students' code has to see."
    trial = around([sys.executable, "-c", "import perceptron"], folders.COURSE / "trial")
    done = subprocess.run(trial, capture_output=True, text=True)
    return f"{done.stderr.strip()} (exit status {done.returncode})" if done.returncode else ""
