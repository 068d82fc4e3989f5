"""Files for Python's file system in the page: compiling them, and packing many into one."""

import gzip
import json
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from farmtale_core.storage.finding import find_files
from farmtale_core.storage.output import write_file
from farmtale_web.building.supplies import node_modules, program, run

Files = dict[str, bytes]
"""By their paths."""


def compiled(*sets: Files) -> list[Files]:
    """With bytecode in place of each `.py`. Only what no earlier build compiled is compiled."""
    modules = node_modules()
    (cache := modules.parent / "bytecode").mkdir(exist_ok=True)
    jobs = {
        path: path.encode() + b"\n" + source
        for files in sets
        for path, source in files.items()
        if path.endswith(".py")
    }
    kept = {path: cache / f"{sha256(job).hexdigest()[:32]}.pyc" for path, job in jobs.items()}
    if new := [path for path in jobs if not kept[path].exists()]:
        with TemporaryDirectory(dir=cache) as folder:
            for path in new:
                write_file(Path(folder, kept[path].stem + ".py"), jobs[path])
            script = Path(__file__).with_name("compile.mjs")
            run("Compiling Python", program("node"), script, modules / "pyodide", folder)
            for made in find_files(Path(folder), "*.pyc"):
                made.replace(cache / made.name)
    return [
        {path: it for path, it in files.items() if path not in kept}
        | {f"{path}c": kept[path].read_bytes() for path in files if path in kept}
        for files in sets
    ]


def bundle_of(files: Files) -> bytes:
    """The length of an index, the index of paths and sizes as JSON, and the files in its order."""
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return b"".join([len(index).to_bytes(4, "little"), index, *map(files.__getitem__, paths)])


def zip_of(files: Files) -> bytes:
    """Not compressed, since the browser inflates the whole faster than Python would its parts."""
    with ZipFile(file := BytesIO(), "w") as archive:
        for path in sorted(files):
            archive.writestr(ZipInfo(path), files[path])
    return file.getvalue()


def unzipped(file: Path) -> Files:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def gzipped(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)
