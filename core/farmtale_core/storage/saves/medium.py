"""What saving asks of the system besides files. A browser has no threads and no file locks."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path
from typing import Protocol


class Lock(Protocol):
    def release(self) -> None: ...


class Medium(ABC):
    @abstractmethod
    def lock(self, file: Path) -> Lock | None:
        """None if another has it. It is freed when its holder ends, however that happens."""

    @abstractmethod
    def repeat(self, seconds: float, work: Callable[[], None]) -> Callable[[], None]:
        """Do the work this often. Returns what stops it, and waits for any turn under way."""

    @abstractmethod
    def do_together(self, work: Callable[[Path], None], paths: list[Path]) -> None: ...

    @property
    def trouble(self) -> str | None:
        """Why files that were written and synced will not outlast the program, if they will not."""
        return None

    @property
    def is_open(self) -> bool:
        """A page that only shows a log leaves the saves to any other tab, until it needs them."""
        return True

    def when_open(self, then: Callable[[], object]) -> None:
        """Open the saves if need be, and call back."""
        then()

    def when_kept(self, then: Callable[[], None]) -> None:
        """Call back once all that was synced is safe, or else `trouble` says why it is not."""
        then()


_chosen: list[Medium] = []


def use_medium(chosen: Medium) -> None:
    _chosen[:] = [chosen]


def medium() -> Medium:
    """A real disk, unless another was chosen first."""
    if not _chosen:
        from farmtale_core.storage.saves.real_disk import RealDisk  # a browser lacks its libraries

        use_medium(RealDisk())
    return _chosen[0]
