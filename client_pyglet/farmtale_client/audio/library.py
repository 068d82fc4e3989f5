"""Clips by name. Asking never waits: one thread reads and synthesises, what is wanted first."""

from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path
from queue import PriorityQueue
from threading import Thread

from farmtale_client.audio.catalogue import Catalogue, Recipe, Take
from farmtale_client.audio.clip import Clip, clip_of, read_clip, write_clip
from farmtale_client.audio.effect_synth import make
from farmtale_client.audio.orchestra import perform
from farmtale_core import BadInput
from farmtale_core.storage.finding import find_files
from farmtale_presentation.sounds import Tune

SYNTHESIS_VERSION = 1
"""Part of every cached file's name. Raise it when the same recipe comes to sound different."""
LONG_SECONDS, LONG_CLIPS_KEPT = 8, 8
_STOP, _WANTED, _SOON, _SOME_TIME = range(4)


class Library:
    def __init__(self, catalogue: Catalogue, cache: Path, warn: Callable[[str], None]) -> None:
        self._catalogue, self._cache, self._warn = dict(catalogue), cache, warn
        self._ready: dict[str, tuple[Clip, ...]] = {}
        self._asked: set[str] = set()
        self._passing: list[str] = []
        """The clips that may be forgotten to save memory, oldest first."""
        self._jobs: PriorityQueue[tuple[int, int, str]] = PriorityQueue()
        self._order = count()
        self._thread = Thread(target=self._work, name="sound library", daemon=True)
        self._thread.start()

    def __contains__(self, name: str) -> bool:
        return name in self._catalogue

    def add(self, file: Path) -> str:
        """Returns the name by which to ask for it."""
        self._catalogue[str(file)] = (file,)
        return str(file)

    def get(self, name: str) -> tuple[Clip, ...] | None:
        """Its variants; none at all if it is unknown or unreadable; None if it is on its way."""
        if name not in self._catalogue:
            return ()
        clips = self._ready.get(name)
        if clips is None and name not in self._asked:
            self._asked.add(name)
            self._jobs.put((_WANTED, next(self._order), name))
        return clips

    def prepare(self) -> None:
        """Get every effect ready, then fill the cache with the tunes and loops."""
        for name, (first, *_) in self._catalogue.items():
            long = isinstance(first, Tune) or (isinstance(first, Take) and first.effect.loop_ms)
            self._jobs.put((_SOME_TIME if long else _SOON, next(self._order), name))

    def wait(self) -> None:
        """Until all that was asked for is done."""
        self._jobs.join()

    def close(self) -> None:
        self._jobs.put((_STOP, 0, ""))
        self._thread.join()

    def _work(self) -> None:
        while (job := self._jobs.get())[0] != _STOP:
            urgency, _, name = job
            try:
                if urgency == _SOME_TIME:
                    self._fill_cache(name)
                elif name not in self._ready:
                    self._load(name, wanted=urgency == _WANTED)
            except BadInput as error:
                self._ready[name] = ()
                self._warn(str(error))
            finally:
                self._asked.discard(name)
                self._jobs.task_done()

    def _fill_cache(self, name: str) -> None:
        with suppress(OSError):
            self._cache.mkdir(parents=True, exist_ok=True)
            for recipe in self._catalogue[name]:
                if not self._file(name, recipe).exists():
                    self._clip(name, recipe)

    def _load(self, name: str, wanted: bool) -> None:
        clips = tuple(self._clip(name, recipe) for recipe in self._catalogue[name])
        long = clips[0].seconds > LONG_SECONDS
        if long or Path(name).is_absolute():
            if not wanted:
                return
            self._passing.append(name)
            if len(self._passing) > LONG_CLIPS_KEPT:
                del self._ready[self._passing.pop(0)]
        self._ready[name] = clips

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
        clip = clip_of(name, perform(*recipe) if isinstance(recipe, Tune) else make(*recipe))
        with suppress(OSError, BadInput):  # the cache only saves time
            for older in find_files(self._cache, f"{file.name.partition('-')[0]}-*.wav"):
                older.unlink()
            write_clip(clip, file)
        return clip


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:16]
