"""A sweep's finished runs, kept on disk until it ends, so that it can resume."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path

from filelock import FileLock, Timeout

import farmtale_core
from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.home import home
from farmtale_sim.lab.subject import Run

_SOURCES = (Path(farmtale_core.__file__).parent, Path(__file__).parent.parent)


class FinishedRuns:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        database.execute("CREATE TABLE IF NOT EXISTS runs (number INTEGER PRIMARY KEY, metrics)")

    def __len__(self) -> int:
        return int(self._database.execute("SELECT count(*) FROM runs").fetchone()[0])

    def get(self, number: int) -> Run | None:
        query = "SELECT metrics FROM runs WHERE number = ?"
        row = self._database.execute(query, (number,)).fetchone()
        return None if row is None else Run(**json.loads(row[0]))

    def add(self, number: int, run: Run, metrics: list[str]) -> None:
        kept = {
            field: {name: found[name] for name in metrics if name in found}
            for field, found in (("metrics", run.metrics), ("unreached", run.unreached))
        }
        self._database.execute("INSERT INTO runs VALUES (?, ?)", (number, json.dumps(kept)))


def resume_path(*identity: object) -> Path:
    """Named after all that decides the results, so that a changed sweep begins afresh."""
    digest = sha256(repr((_code_hash(_SOURCES), identity)).encode())
    return home() / "lab" / f"sweep-{digest.hexdigest()[:16]}.sqlite"


@cache
def _code_hash(folders: tuple[Path, ...]) -> str:
    """Of the code that plays a run: the version alone misses edits in a checkout."""
    digest = sha256(version("farmtale").encode())
    for folder in folders:
        for file in filter(Path.is_file, find_files(folder, "**/*.py")):
            digest.update(sha256(file.read_bytes()).digest())
    return digest.hexdigest()


@contextmanager
def open_finished_runs(path: Path) -> Iterator[FinishedRuns]:
    """It is deleted if the block ends well, so that no later sweep reuses stale results."""
    lock = FileLock(path.with_suffix(".lock"), timeout=0)
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            lock.acquire()
        except Timeout:
            raise BadInput("this same sweep is running already") from None
    try:
        with closing(sqlite3.connect(path, isolation_level=None)) as database:
            yield FinishedRuns(database)
        path.unlink()
    except sqlite3.OperationalError as error:  # a full disk, say: the file itself is sound
        raise BadInput(f"{error}; make room, and the same command resumes it").at(path) from None
    except sqlite3.DatabaseError as error:
        raise BadInput(f"{error}; delete it to begin the sweep afresh").at(path) from None
    finally:
        lock.release()
    Path(lock.lock_file).unlink(missing_ok=True)
