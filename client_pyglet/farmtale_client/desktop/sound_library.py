"""One thread reads and synthesises clips, and keeps them in a cache on the disk."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from threading import Thread

from farmtale_client.audio.catalogue import Catalogue, Recipe, Take
from farmtale_client.audio.clip import Clip, read_clip, write_clip
from farmtale_client.audio.library import Library, Urgency, synthesised
from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files

SYNTHESIS_VERSION = 1
"""Part of every cached file's name. Raise it when the same recipe comes to sound different."""
_STOP = 0


class ThreadLibrary(Library):
    def __init__(self, catalogue: Catalogue, cache: Path, warn: Callable[[str], None]) -> None:
        super().__init__(catalogue, warn)
        self._cache = cache
        self._jobs: PriorityQueue[tuple[int, int, str]] = PriorityQueue()
        self._order = count()
        self._thread = Thread(target=self._work, name="sound library", daemon=True)
        self._thread.start()

    def wait(self) -> None:
        """Until all that was asked for is done."""
        self._jobs.join()

    def close(self) -> None:
        self._jobs.put((_STOP, 0, ""))
        self._thread.join()

    def _queue(self, urgency: Urgency, name: str) -> None:
        self._jobs.put((urgency, next(self._order), name))

    def _work(self) -> None:
        while (job := self._jobs.get())[0] != _STOP:
            urgency, _, name = job
            try:
                if urgency == Urgency.SOME_TIME:
                    self._fill_cache(name)
                elif name not in self._ready:
                    clips = tuple(self._clip(name, it) for it in self._catalogue[name])
                    self._keep(name, clips, wanted=urgency == Urgency.WANTED)
            except BadInput as error:
                self._give_up(name, str(error))
            finally:
                self._asked.discard(name)
                self._jobs.task_done()

    def _fill_cache(self, name: str) -> None:
        with suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            for recipe in self._catalogue[name]:
                if not self._file(name, recipe).exists():
                    self._clip(name, recipe)

    def _file(self, name: str, recipe: Recipe) -> Path:
        """Named for which sound it is, then for how that is made."""
        which = name, recipe.variant if isinstance(recipe, Take) else 0
        return self._cache / f"{_digest(which)}-{_digest((SYNTHESIS_VERSION, recipe))}.wav"

    def _clip(self, name: str, recipe: Recipe) -> Clip:
        if isinstance(recipe, Path):
            return read_clip(name, recipe)
        file = self._file(name, recipe)
        with suppress(BadInput):
            return read_clip(name, file)
        clip = synthesised(name, recipe)
        with suppress(OSError, BadInput):  # the cache only saves time
            for older in find_files(self._cache, f"{file.name.partition('-')[0]}-*.wav"):
                older.unlink()
            write_clip(clip, file)
        return clip


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]
