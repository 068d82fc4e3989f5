"""Reading lines at a terminal, with history and completion."""

import sys
from collections.abc import Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory
from prompt_toolkit.output import create_output

from farmtale_core.api.data import clock_time
from farmtale_core.storage.files import reporting
from farmtale_core.storage.home import home
from farmtale_core.storage.safe_output import unguarded
from farmtale_sim.console.session import Session


class _Completer(Completer):
    def __init__(self, session: Session) -> None:
        self.session = session

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        line = document.text_before_cursor.lstrip()
        for word in self.session.completions(line):
            yield Completion(word, -len(line.rpartition(" ")[2]))


def typed_lines(session: Session) -> Iterator[str]:
    with reporting(home()):
        home().mkdir(parents=True, exist_ok=True)
    prompt: PromptSession[str] = PromptSession(
        history=FileHistory(home() / "console-history"),
        completer=_Completer(session),
        auto_suggest=AutoSuggestFromHistory(),
        complete_while_typing=False,
        output=create_output(unguarded(sys.stdout)),  # it spells out control characters itself
    )
    while True:
        player, time = session.game.state.player, clock_time(session.game.state.second)
        try:
            yield prompt.prompt(f"{time} {player.level} {player.tile[0]},{player.tile[1]}> ")
        except KeyboardInterrupt:
            continue
        except EOFError:
            return
