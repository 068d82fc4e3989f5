"""Set up .venv if needed, then hand over: python3 run.py play | sim | test | bench [ARGS]"""

import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
TASKS = {  # what each needs installed, and what it runs
    "play": ("", ["farmtale_client"]),
    "sim": ("[lab]", ["farmtale_sim"]),
    "test": ("[test]", ["pytest", "-n", "auto"]),
    "bench": ("[test,bench]", ["pytest", "tests/benchmarks"]),
}

if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the machine has)
    sys.exit("Farmtale needs Python 3.11 or later.")
if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
    print(__doc__, file=sys.stderr)
    sys.exit(2)
extras, module = TASKS[sys.argv[1]]
stamp = VENV / f"installed{extras}"
wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
wanted += bytes(ROOT)
if not (PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted):
    print("Setting up .venv; this happens once.", file=sys.stderr)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "-c", "constraints.txt", "-e", f".{extras}"]
    for step in ([sys.executable, "-m", "venv", str(VENV)], pip):
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit("Setting up .venv failed; see above.")
    stamp.write_bytes(wanted)
if module[0] == "pytest":
    os.chdir(ROOT)
command = [str(PYTHON), "-m", *module, *sys.argv[2:]]
if os.name == "nt":  # Windows has no exec that keeps the console and the exit code
    sys.exit(subprocess.call(command))
os.execv(PYTHON, command)
