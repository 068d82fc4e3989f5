"""Clips by name. Asking never waits: a back end makes them meanwhile, what is wanted first."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import IntEnum, auto
from pathlib import Path

from farmtale_client.audio.catalogue import Catalogue, Take
from farmtale_client.audio.clip import Clip, clip_of
from farmtale_client.audio.effect_synth import make
from farmtale_client.audio.orchestra import perform
from farmtale_presentation.sounds import Tune

LONG_SECONDS, LONG_CLIPS_KEPT = 8, 8


class Urgency(IntEnum):
    WANTED = auto()
    SOON = auto()
    SOME_TIME = auto()
    """Worth making only for a cache."""


def synthesised(name: str, recipe: Tune | Take) -> Clip:
    return clip_of(name, perform(*recipe) if isinstance(recipe, Tune) else make(*recipe))


class Library(ABC):
    def __init__(self, catalogue: Catalogue, warn: Callable[[str], None]) -> None:
        self._catalogue, self._warn = dict(catalogue), warn
        self._ready: dict[str, tuple[Clip, ...]] = {}
        self._asked: set[str] = set()
        self._passing: list[str] = []
        """The clips that may be forgotten to save memory, oldest first."""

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
            self._queue(Urgency.WANTED, name)
        return clips

    def prepare(self) -> None:
        """Get every effect ready, then the tunes and loops."""
        for name, (first, *_) in self._catalogue.items():
            long = isinstance(first, Tune) or (isinstance(first, Take) and first.effect.loop_ms)
            self._queue(Urgency.SOME_TIME if long else Urgency.SOON, name)

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _queue(self, urgency: Urgency, name: str) -> None:
        """Sooner or later, `_keep` it or `_give_up`, and then take it out of `_asked`."""

    def _keep(self, name: str, clips: tuple[Clip, ...], wanted: bool) -> None:
        if clips[0].seconds > LONG_SECONDS or Path(name).is_absolute():
            if not wanted:
                return
            self._passing.append(name)
            if len(self._passing) > LONG_CLIPS_KEPT:
                del self._ready[self._passing.pop(0)]
        self._ready[name] = clips

    def _give_up(self, name: str, cause: str) -> None:
        self._ready[name] = ()
        self._warn(cause)
