"""The question whether to play a save under its own pack, or move it to another."""

from collections.abc import Callable
from typing import NamedTuple

from farmtale_client.framework.context import Context
from farmtale_client.panels.menu import Button
from farmtale_client.panels.message import MessagePanel


class Labels(NamedTuple):
    """The keys of a question's title and of its two answers."""

    title: str
    keep: str
    move: str


class PackQuestion(MessagePanel):
    """The safe answer plays the save under its own pack. Escape still leaves it unopened."""

    def __init__(
        self,
        ctx: Context,
        labels: Labels,
        text: str,
        detail: str,
        move: Callable[[], None],
        keep: Callable[[], None],
    ) -> None:
        super().__init__(ctx, labels.title, text, detail, (labels.move, move))
        self._labels, self._keep = labels, keep

    def widgets(self) -> list[Button]:
        cancel, move = super().widgets()
        return [Button(self._labels.keep, cancel.rect, self._keep_its_pack), move]

    def _keep_its_pack(self) -> None:
        self.close()
        self._keep()
