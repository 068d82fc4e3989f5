"""Sound through Web Audio. A worker synthesises all but the briefest clips, one order at a time."""

import pickle
from collections.abc import Callable
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from typing import NamedTuple

from farmtale_client.audio.catalogue import Catalogue, Take
from farmtale_client.audio.clip import Clip, read_clip
from farmtale_client.audio.library import Library, Urgency, synthesised
from farmtale_core import BadInput
from farmtale_web.page.host import JsSound

BRIEF_MS = 500
"""An effect up to this long takes so little making that it need not wait for the worker."""
Answer = Callable[[tuple[Clip, ...] | None], None]


class _Channel(NamedTuple):
    js: JsSound
    number: int

    def set_gain(self, gain: float) -> None:
        self.js.setGain(self.number, gain)

    def stop(self) -> None:
        self.js.stop(self.number)


class _Output:
    def __init__(self, js: JsSound, numbers: "count[int]") -> None:
        self._js, self._numbers = js, numbers

    def start(self, clip: Clip, gain: float, loop: bool) -> _Channel:
        number = next(self._numbers)
        self._js.start(number, clip.samples, clip.channels, clip.rate, gain, loop)
        return _Channel(self._js, number)

    def close(self) -> None:
        self._js.silence()


class PageSpeakers:
    def __init__(self, js: JsSound) -> None:
        self._js, self._numbers = js, count()
        self._library: _WorkerLibrary | None = None
        self._answer: Answer | None = None
        """Takes what the worker is making. That may be for the library of the pack before."""

    def open(self, warn: Callable[[str], None]) -> _Output | None:
        return _Output(self._js, self._numbers) if self._js.open() else None

    def library(self, catalogue: Catalogue, warn: Callable[[str], None]) -> Library:
        self._library = _WorkerLibrary(catalogue, warn)
        return self._library

    def update(self) -> None:
        """Call once a frame, and when the worker has answered."""
        if not self._answer and self._library and (job := self._library.next_order()):
            order, self._answer = job
            self._js.synthesise(order)

    def take(self, answer: bytes | None) -> None:
        if take := self._answer:
            self._answer = None
            take(pickle.loads(answer) if answer else None)
        if answer:
            self.update()
        else:
            self._library = None  # each further try would start the worker afresh


class _WorkerLibrary(Library):
    def __init__(self, catalogue: Catalogue, warn: Callable[[str], None]) -> None:
        super().__init__(catalogue, warn)
        self._jobs: list[tuple[Urgency, int, str]] = []
        self._order = count()

    def close(self) -> None:
        self._jobs.clear()

    def next_order(self) -> tuple[bytes, Answer] | None:
        while self._jobs and self._jobs[0][2] in self._ready:
            heappop(self._jobs)
        if not self._jobs:
            return None
        urgency, _, name = heappop(self._jobs)

        def take(clips: tuple[Clip, ...] | None) -> None:
            if clips:
                self._keep(name, clips, wanted=urgency is Urgency.WANTED or name in self._asked)
            else:
                self._give_up(name, "The synthesiser could not be run, so the game is silent.")
            self._asked.discard(name)

        return pickle.dumps((name, self._catalogue[name])), take

    def _queue(self, urgency: Urgency, name: str) -> None:
        recipes = self._catalogue[name]
        brief = [it for it in recipes if isinstance(it, Take) and it.effect.length_ms <= BRIEF_MS]
        if urgency is Urgency.WANTED and len(brief) == len(recipes):
            self._keep(name, tuple(synthesised(name, it) for it in brief), wanted=True)
            self._asked.discard(name)
        elif not (files := [it for it in recipes if isinstance(it, Path)]):
            if urgency is not Urgency.SOME_TIME:
                heappush(self._jobs, (urgency, next(self._order), name))
        elif urgency is Urgency.WANTED:  # a file is in memory already
            try:
                self._keep(name, tuple(read_clip(name, it) for it in files), wanted=True)
            except BadInput as error:
                self._give_up(name, str(error))
            self._asked.discard(name)
