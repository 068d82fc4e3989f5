"""Noticing that a pack's files have been saved."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from fluent.syntax import ast, parse

from farmtale_core import BadInput
from farmtale_core.storage.files import read_text
from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import RULE_FOLDERS

LOOK_SECONDS = 0.4
FOLDERS = (*RULE_FOLDERS, "art", "looks", "locales", "sound")
SUFFIXES = (".toml", ".script", ".ftl", ".png", ".wav")
Stamps = dict[Path, tuple[int, int]]


class PackWatch:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = tuple(folders)
        self._reported = self._seen = self._loaded = self._stamps()
        self._look_in_seconds = LOOK_SECONDS

    def changed(self, seconds: float) -> bool:
        """True once for each change, when the files have kept still between two looks."""
        self._look_in_seconds -= seconds
        if self._look_in_seconds > 0:
            return False
        self._look_in_seconds = LOOK_SECONDS
        before, self._seen = self._seen, self._stamps()
        if self._seen != before or self._seen == self._reported:
            return False
        self._reported = self._seen
        return True

    @property
    def files(self) -> list[Path]:
        """Those added, edited or removed since the pack was last loaded."""
        return sorted({file for file, _ in self._loaded.items() ^ self._seen.items()})

    def note_loaded(self) -> None:
        self._loaded = self._seen

    def _stamps(self) -> Stamps:
        stamps = {}
        for folder in self.folders:
            for pattern in ("*", *(f"{name}/**/*" for name in FOLDERS)):
                with suppress(OSError, BadInput):  # an editor may be replacing a file right now
                    for file in find_files(folder, pattern, stay_inside=True):
                        if file.suffix.lower() in SUFFIXES:
                            stat = file.stat()
                            stamps[file] = stat.st_mtime_ns, stat.st_size
        return stamps


def is_sound(file: Path) -> bool:
    """A recording at any depth, `looks/sound.toml`, or a file in `sound/` or just below."""
    return file.suffix.lower() == ".wav" or "sound" in (file.stem, *file.parts[-3:])


def check_wording(files: Sequence[Path]) -> None:
    """Fluent passes over a message that it cannot read, which would look like a lost edit."""
    for file in files:
        if file.suffix.lower() == ".ftl" and file.exists():
            text = read_text(file)
            for entry in parse(text).body:
                if isinstance(entry, ast.Junk):
                    line = text.count("\n", 0, entry.span.start if entry.span else 0) + 1
                    raise BadInput(str(entry.annotations[0].message)).at(file, line)
