"""The one way to write a user's files.

- The files of one result appear whole and together, or not at all.
- A file that holds anything is replaced only with `force`, or if it is `ours`: earlier output.
- No link leads a write out of the folder that was named.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Self, TextIO

from farmtale_core.schema.errors import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.finding import real_path

Recogniser = Callable[[Path], bool]
"""Says whether a file that exists is earlier output, which nobody would miss."""


class Output:
    """Files that are drafted in a `with` block, and take their places if it ends well.

    `force` is None where the user has no `--force` to give. `within` is the folder that they
    named, by default each file's own. With `rescue`, finished files that cannot take their
    places are kept under free names.
    """

    def __init__(
        self,
        *,
        force: bool | None = None,
        ours: Recogniser | None = None,
        within: Path | None = None,
        rescue: bool = False,
    ) -> None:
        self._force, self._ours, self._within, self._rescue = force, ours, within, rescue
        self._drafts: dict[Path, Path | None] = {}
        """By the path that each is for. None stands for a file to remove."""
        self._streams: dict[Path, TextIO] = {}
        self._scratch: list[Path] = []
        self._new_folders: list[Path] = []

    def check(self, path: Path) -> None:
        """Refuse a path before any work is done. Every write checks it again."""
        with reporting(path):
            real, folder = real_path(path), real_path(self._within or path.parent)
            if os.path.isdir(real):  # noqa: PTH112
                raise BadInput("is a folder").at(path)
            if not real.is_relative_to(folder):
                raise BadInput(f"leads out of {folder}, to {real}; nothing was written").at(path)
            above = next(it for it in real.parents if os.path.lexists(it))
            if not above.is_dir():
                raise BadInput(f"{above} is not a folder").at(path)
            if not os.access(above, os.W_OK):
                raise BadInput("its folder may not be written to").at(path)
            with suppress(FileNotFoundError):
                size = real.stat().st_size
                if not real.is_file():
                    raise BadInput("is not a file").at(path)
                if size and not self._force and not (self._ours and self._ours(real)):
                    whose = ", and is not this command's earlier output" if self._ours else ""
                    advice = "" if self._force is None else ", or pass --force"
                    raise BadInput(f"already exists{whose}; choose another name{advice}").at(path)

    def open(self, path: Path) -> TextIO:
        """A stream of UTF-8 text, whose `name` is the draft's."""
        with reporting(path):
            self._streams[path] = self._draft(path).open("x", encoding="utf-8", newline="\n")
        return self._streams[path]

    def write(self, path: Path, content: str | bytes) -> Path:
        """Returns the draft, which can be read until the block ends."""
        with reporting(path), (draft := self._draft(path)).open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
        return draft

    def remove(self, path: Path) -> None:
        """Take away a file, if it is there, as part of the result."""
        if os.path.lexists(path):
            self.check(path)
            self._drafts[path] = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        try:
            if error is None:
                self.commit()
            elif isinstance(error, OSError) and self._streams and not error.filename:
                with reporting(next(iter(self._streams))):
                    raise error
        finally:
            self._tidy()

    def commit(self) -> None:
        """Put the files in place now, and not at the end of the block."""
        drafts, self._drafts = self._drafts, {}
        for path, draft in drafts.items():
            with reporting(path):
                if stream := self._streams.pop(path, None):
                    stream.close()
                if draft:
                    with draft.open("r+b") as file:
                        os.fsync(file.fileno())
        try:
            self._place(drafts)
        except BadInput as error:
            if self._rescue and (kept := list(_rescued(drafts))):
                raise BadInput(f"{error}; the results are in {' and '.join(kept)}") from None
            raise

    def _place(self, drafts: dict[Path, Path | None]) -> None:
        olds: dict[Path, Path] = {}
        for path, draft in drafts.items():
            self.check(path)  # a file may have appeared during the work
            with reporting(path):
                if path.exists() and draft:
                    with suppress(OSError):  # some file systems have no modes
                        shutil.copymode(path, draft)
                if path.exists() and len(drafts) > 1:
                    olds[path] = self._scratch_beside(path)
                    shutil.copy2(path, olds[path])
        try:
            for path, draft in drafts.items():
                with reporting(path):
                    draft.replace(real_path(path)) if draft else path.unlink()
        except BaseException:
            for path, draft in drafts.items() if len(drafts) > 1 else ():
                if not os.path.lexists(draft or path):
                    self._undo(path, draft, olds.get(path))
            raise

    def _undo(self, path: Path, draft: Path | None, old: Path | None) -> None:
        with suppress(OSError):
            if old:
                self._scratch.remove(old)  # if it cannot go back, it is the only copy
            if draft:
                real_path(path).replace(draft)
            if old:
                old.replace(real_path(path))

    def _draft(self, path: Path) -> Path:
        self.check(path)
        for folder in reversed(real_path(path).parents):
            if not folder.exists():
                self._new_folders.append(folder)
                folder.mkdir(exist_ok=True)
        draft = self._drafts[path] = self._scratch_beside(path)
        return draft

    def _scratch_beside(self, path: Path) -> Path:
        self._scratch.append(real_path(path).with_name(f".farmtale-{os.urandom(8).hex()}.tmp"))
        return self._scratch[-1]

    def _tidy(self) -> None:
        """Only a folder that stayed empty goes."""
        for step in (
            *(stream.close for stream in self._streams.values()),
            *(file.unlink for file in self._scratch),
            *(folder.rmdir for folder in reversed(self._new_folders)),
        ):
            with suppress(OSError):
                step()


def write_file(
    path: Path, content: str | bytes, *, force: bool | None = None, ours: Recogniser | None = None
) -> None:
    """For a result of one file."""
    with Output(force=force, ours=ours) as output:
        output.write(path, content)


def open_growing(path: Path) -> TextIO:
    """A new file that is worth having at any length, such as a recording of play under way."""
    Output().check(path)
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        return path.open("w", encoding="utf-8", newline="\n")


def free_name(path: Path) -> Path:
    """The path itself if nothing is there, or else the first free NAME-2, NAME-3 and so on."""
    is_folder = os.path.isdir(path)  # noqa: PTH112
    stem, suffix = (path.name, "") if is_folder else (path.stem, path.suffix)
    names = (path.with_name(f"{stem}-{n}{suffix}") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def backup_name(path: Path) -> Path:
    """The first free one of NAME.bak, NAME.bak1 and so on, which no pack reads."""
    names = (path.with_name(f"{path.name}.bak{n or ''}") for n in count())
    return next(name for name in names if not os.path.lexists(name))


def marked_with(mark: str) -> Recogniser:
    """Knows our own output by words near its start."""

    def recognise(path: Path) -> bool:
        with path.open("rb") as file:
            return mark.encode() in file.read(512).replace(b"\r\n", b"\n")

    return recognise


def _rescued(drafts: dict[Path, Path | None]) -> Iterator[str]:
    for path, draft in drafts.items():
        with suppress(OSError):
            if draft:
                yield str(draft.rename(free_name(path)))
