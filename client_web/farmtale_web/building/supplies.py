"""What the site needs from npm and PyPI. Each is fetched once, into the user's cache."""

import os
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

PACKAGE = Path(__file__).parent.parent
NUMPY = "numpy==2.6.0"
WHEEL_FOR = ("--platform", "pyemscripten_2026_0_wasm32", "--python-version", "3.14")
"""These go with the version of Pyodide in package.json."""
NO_NPM = (
    "Building the site needs Node.js 20 or later with npm, and {} was not found. "
    "Install Node.js, which brings npm, and run this again."
)


def cache_folder() -> Path:
    own = os.environ.get("FARMTALE_CACHE")
    return (Path(own).absolute() if own else user_cache_path("Farmtale", appauthor=False)) / "web"


def program(name: str) -> str:
    if not (found := shutil.which(name)):
        raise BadInput(NO_NPM.format(name))
    return found


def run(doing: str, *command: str | Path, within: Path | None = None) -> None:
    print(f"{doing}…", file=sys.stderr)
    done = subprocess.run(command, cwd=within, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise BadInput(f"{doing} failed:\n{(done.stderr or done.stdout).strip()[-2000:]}")


def node_modules() -> Path:
    npm, wanted = program("npm"), (PACKAGE / "package.json").read_bytes()

    def install(folder: Path) -> None:
        (folder / "package.json").write_bytes(wanted)
        options = "--ignore-scripts", "--no-audit", "--no-fund"
        run("Fetching Pyodide with npm", npm, "install", *options, within=folder)

    return _cached("npm", wanted, install) / "node_modules"


def numpy_wheel() -> Path:
    def download(folder: Path) -> None:
        pip = sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:"
        run("Fetching numpy with pip", *pip, *WHEEL_FOR, "--dest", folder, NUMPY)

    return next(_cached("numpy", repr((NUMPY, WHEEL_FOR)).encode(), download).glob("*.whl"))


def _cached(kind: str, wanted: bytes, fill: Callable[[Path], None]) -> Path:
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
