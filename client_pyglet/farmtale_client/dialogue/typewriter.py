"""How much of a page has been typed."""

from unicodedata import east_asian_width

LETTERS_PER_SECOND = 45
WIDE_BEATS = 2.2
"""A hanzi says as much as several letters, and is given longer."""
RESTS = dict.fromkeys(".!?…。！？", 7) | dict.fromkeys(",;:，；：、", 3)
BLIP_SECONDS = 0.07
READ_SECONDS, READ_BEATS_PER_SECOND = 1.1, 28


def _beats(letter: str) -> float:
    return WIDE_BEATS if east_asian_width(letter) in "WF" else 1


def reading_seconds(text: str) -> float:
    """How long auto leaves a typed page up."""
    return READ_SECONDS + sum(map(_beats, text)) / READ_BEATS_PER_SECOND


class Typewriter:
    """It is handed the text each time, since language and size may change in mid-line."""

    def __init__(self) -> None:
        self.letters = 0
        self.done = False
        self.lingered_seconds = 0.0
        self._beats = self._blip_in_seconds = 0.0

    def finish(self) -> None:
        self.done = True

    def show_at_once(self, text: str, pace: int | None) -> None:
        """A page that moves on by itself still gets the time that typing would have taken."""
        self.done = True
        self.lingered_seconds = -sum(map(_beats, text)) / (pace or LETTERS_PER_SECOND)

    def update(self, seconds: float, text: str, pace: int | None, speed: float) -> bool:
        """Returns whether a blip is due. A line's own `pace` is even, with no rests."""
        if self.done:
            self.lingered_seconds += seconds
            return False
        self._beats += seconds * (pace or LETTERS_PER_SECOND) * speed
        self._blip_in_seconds -= seconds
        before = self.letters
        while self.letters < len(text):
            last, letter = text[self.letters - 1 : self.letters], text[self.letters]
            cost = 1 if pace else _beats(letter) + (0 if letter in RESTS else RESTS.get(last, 0))
            if cost > self._beats:
                break
            self._beats -= cost
            self.letters += 1
        self.done = self.letters >= len(text)
        if self._blip_in_seconds > 0 or not any(map(str.isalnum, text[before : self.letters])):
            return False
        self._blip_in_seconds = BLIP_SECONDS
        return True
