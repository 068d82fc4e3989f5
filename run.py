"""Set up .venv if needed, then hand over: python3 run.py play | web | sim | test | bench [ARGS]

On Windows, write `py` for `python3`.
"""

import os
import signal
import subprocess
import sys
from pathlib import Path

if sys.version_info < (3, 11):  # noqa: UP036 (this runs on whatever Python the machine has)
    sys.exit("Farmtale needs Python 3.11 or later.")

WINDOWS = os.name == "nt"
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if WINDOWS else "bin/python")
PATHS_FILE = "site-packages/*farmtale*.pth"
TASKS = {  # what each needs installed, and what it runs
    "play": ("", ["farmtale_client"]),
    "web": ("", ["farmtale_web"]),
    "sim": ("[lab]", ["farmtale_sim"]),
    "test": ("[test]", ["pytest", "-n", "auto", "-m", "not slow"]),
    "bench": ("[test,bench]", ["pytest", "tests/benchmarks"]),
}
# Few machines can compile numpy. Crafter has no wheel, and needs no compiler.
PINNED = ("-c", "constraints.txt", "--only-binary", ":all:", "--no-binary", "crafter")
FAILED = "Setting up .venv failed; see above."


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        print(__doc__, file=sys.stderr)
        sys.exit(2)
    extras, module = TASKS[sys.argv[1]]
    stamp = VENV / f"installed{extras}"
    wanted = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    wanted += bytes(ROOT)
    if not (PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted):
        try:
            set_up(extras)
        except KeyboardInterrupt:
            sys.exit("Setting up .venv was interrupted; it goes on the next time.")
        stamp.write_bytes(wanted)
    if module[0] == "pytest":
        os.chdir(ROOT)
    hand_over([str(PYTHON), "-m", *module, *sys.argv[2:]])


def set_up(extras: str) -> None:
    print("Setting up .venv; this happens once.", file=sys.stderr)
    name_sources_in_ascii()  # or not even pip may start
    if subprocess.call([sys.executable, "-m", "venv", str(VENV)], stdout=sys.stderr):
        sys.exit(FAILED)
    pip = [str(PYTHON), "-m", "pip", "install", "-q", "-e", f".{extras}"]
    if subprocess.run([*pip, *PINNED], cwd=ROOT, capture_output=True).returncode:
        print(
            "The tested versions could not be installed; they may have no wheels for this Python. "
            "Trying the newest that have.",
            file=sys.stderr,
        )
        if subprocess.call([*pip, "--prefer-binary"], cwd=ROOT, stdout=sys.stderr):
            sys.exit(FAILED)
    name_sources_in_ascii()


def name_sources_in_ascii() -> None:
    """pip writes their full paths as UTF-8, which Python 3.11 reads in the locale's encoding."""
    sources = [it.parents[1] for it in sorted(ROOT.glob("*/farmtale_*/__init__.py"))]
    for paths in (*VENV.glob(f"Lib/{PATHS_FILE}"), *VENV.glob(f"lib/*/{PATHS_FILE}")):
        lines = (os.path.relpath(source, paths.parent) for source in sources)
        paths.write_text("\n".join(lines) + "\n", encoding="ascii")


def hand_over(command: list[str]) -> None:
    if not WINDOWS:
        os.execv(command[0], command)
    # Windows has no exec that keeps the console and the exit code. Ctrl-C reaches the child too,
    # which then saves; if it interrupted this process, `call` would kill the child.
    for number in (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGINT)):
        signal.signal(number, lambda *_: None)
    sys.exit(subprocess.call(command))


if __name__ == "__main__":
    main()
