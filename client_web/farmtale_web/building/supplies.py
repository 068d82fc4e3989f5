"""What the site needs from npm and PyPI. Each is fetched once, into the user's cache."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.output import write_file

PACKAGE = Path(__file__).parent.parent
NUMPY = "numpy==2.6.0"
WHEEL_FOR = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
"""These go with the version of Pyodide in package.json."""
OLDEST_NODE = 18
"""As Pyodide's own package.json says. Debian 12 has it."""
_NEEDS_NODE = (
    f"Building the site needs Node.js {OLDEST_NODE} or later with npm, and {{}}. "
    "Install a current Node.js, which brings npm, and run this again."
)


def cache_folder() -> Path:
    own = os.environ.get("FARMTALE_CACHE")
    return (Path(own).absolute() if own else user_cache_path("Farmtale", appauthor=False)) / "web"


def program(name: str) -> str:
    if not (found := shutil.which(name)):
        raise BadInput(_NEEDS_NODE.format(f"{name} was not found"))
    return found


def check_node() -> None:
    program("npm")
    asked = subprocess.run([program("node"), "--version"], capture_output=True, text=True)
    version = re.match(r"v(\d+)\S*", asked.stdout)
    if not version or int(version[1]) < OLDEST_NODE:
        fault = f"this one is {version[0]}" if version else "`node --version` failed"
        raise BadInput(_NEEDS_NODE.format(fault))


def run(doing: str, *command: str | Path, within: Path | None = None) -> None:
    print(f"{doing}…", file=sys.stderr)
    done = subprocess.run(command, cwd=within, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BadInput(f"{doing} failed:\n{(done.stderr or done.stdout).strip()[-2000:]}")


def node_modules() -> Path:
    npm, wanted = program("npm"), (PACKAGE / "package.json").read_bytes()

    def install(folder: Path) -> None:
        write_file(folder / "package.json", wanted)
        options = "--ignore-scripts", "--no-audit", "--no-fund"
        run("Fetching Pyodide with npm", npm, "install", *options, within=folder)

    return cached("npm", wanted, install) / "node_modules"


def numpy_wheel() -> Path:
    def download(folder: Path) -> None:
        pip = sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"
        run("Fetching numpy with pip", *pip, *WHEEL_FOR, "--dest", folder, NUMPY)

    return find_files(cached("numpy", repr((NUMPY, WHEEL_FOR)).encode(), download), "*.whl")[0]


def cached(kind: str, wanted: bytes, fill: Callable[[Path], None]) -> Path:
    """The folder appears only when it is whole."""
    folder = cache_folder() / f"{kind}-{sha256(wanted).hexdigest()[:12]}"
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            (draft := Path(scratch, "draft")).mkdir()
            fill(draft)
            with suppress(OSError):  # another build was quicker
                draft.rename(folder)
    return folder
