"""A tune as it is written in a pack, and the notes that it comes to.

Melodies and patterns are written a step to a word, with `|` between bars: `-` holds the note
before and `.` rests. A pattern's words are tones of the current chord, so it fits any harmony.
"""

import re
from collections.abc import Iterator
from typing import Annotated, NamedTuple

import attrs

from farmtale_core import BadInput
from farmtale_core.api.data import Percent, Range, shown, unknown

MAX_SECONDS, MAX_VOICES = 180, 32
Milliseconds = Annotated[int, Range(0, 10_000)]
HOLD, REST, WHOLE_CHORD, BEAT = "-", ".", "c", "x"
LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
SIGNS = {"": 0, "#": 1, "b": -1}
CHORDS = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
}
DEGREES = {"1": (0, 0), "3": (1, 0), "5": (2, 0), "8": (0, 12), "10": (1, 12), "12": (2, 12)}
"""Which of the chord's tones, and how many semitones higher."""


@attrs.frozen
class Instrument:
    partials: tuple[Percent, ...] = ()
    """The strength of each partial, from the lowest."""
    ratios: tuple[Annotated[int, Range(25, 3000)], ...] = ()
    """Their pitches in percent of the note's. By default 100, 200, 300 and so on."""
    attack_ms: Milliseconds = 4
    """How long a note takes to rise."""
    decay_ms: Milliseconds = 0
    """The time in which a struck note falls to a third. With none, the note is sustained."""
    damping: Percent = 50
    """How much sooner the higher partials die."""
    release_ms: Milliseconds = 120
    """How long a note takes to die once it is let go."""
    vibrato_cents: Percent = 0
    """How far its pitch wavers."""
    chorus_cents: Percent = 0
    """How far out of tune a second voice doubles it."""
    breath: Percent = 0
    """How much breathy noise it has."""


@attrs.frozen
class Part:
    instrument: str
    """What plays it."""
    lowest: str
    """A note, such as `G2`. Its chords' roots lie in the octave that starts there."""
    pattern: str
    """Steps that repeat under any chords. `1`, `3`, `5`, `8`, `10` and `12` are tones of the chord,
    `c` is all of it, and `x` is the note `lowest`, for drums."""
    level: Percent = 50
    """How loud it is."""
    pan: Annotated[int, Range(-100, 100)] = 0
    """Where it is, from left to right."""


@attrs.frozen
class Section:
    chords: str
    """With `|` between bars. Each is major, `m`, `7`, `m7`, `maj7`, `sus2`, `sus4` or `dim`. Those
    that share a bar share it evenly."""
    melody: str = ""
    """A word to a step: a note such as `F#5`, `-` to hold the one before, or `.` to rest."""


@attrs.frozen
class Turn:
    section: str
    """The section that is played."""
    lead: tuple[str, ...] = ()
    """The instruments that play its melody. A second doubles the first softly."""
    parts: tuple[str, ...] = ()
    """The parts that accompany it."""
    hold: bool = False
    """Each part plays its first note alone and lets it ring, as an ending."""


@attrs.frozen
class Score:
    tempo: Annotated[int, Range(30, 300)]
    """Beats a minute."""
    beats_per_bar: Annotated[int, Range(1, 12)]
    """The beats in a bar."""
    steps_per_beat: Annotated[int, Range(1, 4)]
    """The steps in a beat."""
    form: tuple[Turn, ...]
    """The playings of its sections, in order."""
    sections: dict[str, Section]
    """Its stretches of melody and chords."""
    parts: dict[str, Part] = attrs.Factory(dict)
    """Its accompaniments."""
    swing: Annotated[int, Range(0, 50)] = 0
    """How late every second step comes, in percent of a step."""
    reverb: Percent = 30
    """How much echo it has."""
    rest_ms: Milliseconds = 2500
    """The silence after the last bar. With none, the end runs into the beginning."""

    @property
    def steps_per_bar(self) -> int:
        return self.beats_per_bar * self.steps_per_beat

    @property
    def step_seconds(self) -> float:
        return 60 / self.tempo / self.steps_per_beat

    @property
    def seconds(self) -> float:
        bars = sum(self.sections[turn.section].chords.count("|") + 1 for turn in self.form)
        return bars * self.steps_per_bar * self.step_seconds + self.rest_ms / 1000


class Note(NamedTuple):
    step: int
    steps: int
    pitch: int
    """As MIDI counts: middle C, written C4, is 60."""
    instrument: str
    level: float
    pan: float


def pitch_of(word: str) -> int:
    if not (found := re.fullmatch(r"([A-G])([#b]?)([0-7])", word)):
        raise BadInput(f"expected a note such as C4, F#5 or Bb3, not {shown(word)}")
    return LETTERS[found[1]] + SIGNS[found[2]] + 12 * (int(found[3]) + 1)


def chord_of(word: str) -> tuple[int, ...]:
    """Its tones in semitones above C, the root first."""
    found = re.fullmatch(r"([A-G])([#b]?)(.*)", word)
    if not found or found[3] not in CHORDS:
        kinds = ", ".join(f"C{kind}" for kind in CHORDS)
        raise BadInput(f"expected a chord such as {kinds}, not {shown(word)}")
    return tuple(LETTERS[found[1]] + SIGNS[found[2]] + tone for tone in CHORDS[found[3]])


def harmony(section: Section, steps_per_bar: int) -> list[tuple[int, ...]]:
    """The chord at each step."""
    chords = []
    for number, bar in enumerate(section.chords.split("|"), 1):
        if not (shared := [chord_of(word) for word in bar.split()]):
            raise BadInput(f"bar {number} has no chord")
        chords += [shared[step * len(shared) // steps_per_bar] for step in range(steps_per_bar)]
    return chords


def words_of(text: str, steps_per_bar: int) -> list[str]:
    bars = [bar.split() for bar in text.split("|")]
    for number, bar in enumerate(bars, 1):
        if len(bar) != steps_per_bar:
            raise BadInput(f"bar {number} has {len(bar)} steps, but a bar has {steps_per_bar}")
    return [word for bar in bars for word in bar]


def struck(words: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each word that sounds, with its step and how many steps it lasts."""
    for step, word in enumerate(words):
        if word not in (HOLD, REST):
            end = step + 1
            while end < len(words) and words[end] == HOLD:
                end += 1
            yield step, end - step, word


def notes_of(score: Score) -> list[Note]:
    """Every note in the tune, or `BadInput` with the key of the first mistake."""
    if not score.form:
        raise BadInput("needs at least one section").under("form")
    for index, turn in enumerate(score.form):
        if turn.section not in score.sections:
            raise BadInput(unknown("section", turn.section, score.sections)).under("form", index)
        if len(turn.lead) + len(turn.parts) > MAX_VOICES:
            raise BadInput(f"{MAX_VOICES} leads and parts may play at once").under("form", index)
        for name in turn.parts:
            if name not in score.parts:
                raise BadInput(unknown("part", name, score.parts)).under("form", index)
    if score.seconds > MAX_SECONDS:
        raise BadInput(f"a tune may last {MAX_SECONDS} seconds").under("form")
    notes: list[Note] = []
    start = 0
    for turn in score.form:
        section = score.sections[turn.section]
        key: tuple[str, ...] = ("sections", turn.section, "chords")
        try:
            chords = harmony(section, score.steps_per_bar)
            key = ("sections", turn.section, "melody")
            notes += _melody(score, turn, start, len(chords))
            for name in turn.parts:
                key = ("parts", name)
                notes += _accompaniment(score, score.parts[name], start, chords, turn.hold)
        except BadInput as error:
            raise error.under(*key) from None
        start += len(chords)
    return notes


def _melody(score: Score, turn: Turn, start: int, length: int) -> Iterator[Note]:
    if not (melody := score.sections[turn.section].melody):
        return
    words, bar = words_of(melody, score.steps_per_bar), score.steps_per_bar
    if len(words) != length:
        raise BadInput(f"has {len(words) // bar} bars, but its chords have {length // bar}")
    for step, steps, word in struck(words):
        for rank, instrument in enumerate(turn.lead):
            level, pan = (0.4, 0.35) if rank else (1.0, -0.05)
            yield Note(start + step, steps, pitch_of(word), instrument, level, pan)


def _accompaniment(
    score: Score, part: Part, start: int, chords: list[tuple[int, ...]], hold: bool
) -> Iterator[Note]:
    lowest, pattern = pitch_of(part.lowest), words_of(part.pattern, score.steps_per_bar)
    words = [pattern[step % len(pattern)] for step in range(len(chords))]
    if hold:
        words = [word for _, _, word in struck(words)][:1] + [HOLD] * (len(chords) - 1)
    for step in range(1, len(words)):
        # A held tone would clash with the next chord, so it is struck again.
        if words[step] == HOLD and chords[step] != chords[step - 1]:
            words[step] = next((word for word in words[step::-1] if word != HOLD), REST)
    for step, steps, word in struck(words):
        pitches = _voiced(word, chords[step], lowest)
        level = part.level / 100 / len(pitches) ** 0.5
        for pitch in pitches:
            yield Note(start + step, steps, pitch, part.instrument, level, part.pan / 100)


def _voiced(word: str, chord: tuple[int, ...], lowest: int) -> list[int]:
    if word == BEAT:
        return [lowest]
    if word == WHOLE_CHORD:
        # Folding every tone into one octave makes the voices move by small steps.
        return [lowest + (tone - lowest) % 12 for tone in chord]
    if word not in DEGREES:
        raise BadInput(unknown("step", word, [*DEGREES, WHOLE_CHORD, BEAT, HOLD, REST]))
    tone, raised = DEGREES[word]
    return [lowest + (chord[0] - lowest) % 12 + chord[tone] - chord[0] + raised]
