"""A number that eases toward a goal."""


def eased(part: float) -> float:
    part = max(0.0, min(1.0, part))
    return part * part * (3 - 2 * part)


class Tween:
    def __init__(self, value: float) -> None:
        self._start = self.goal = value
        self._seconds = self._elapsed = 0.0

    @property
    def moving(self) -> bool:
        return self._elapsed < self._seconds

    @property
    def value(self) -> float:
        part = eased(self._elapsed / self._seconds) if self.moving else 1.0
        return self._start + (self.goal - self._start) * part

    def head_for(self, goal: float, seconds: float) -> None:
        if goal != self.goal or not seconds:
            self._start, self.goal, self._seconds, self._elapsed = self.value, goal, seconds, 0.0

    def update(self, seconds: float) -> None:
        self._elapsed += seconds
