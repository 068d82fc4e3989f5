"""The `farmtale` command."""

import signal
import traceback
from collections.abc import Callable
from pathlib import Path
from threading import Event

import click

from farmtale_client.gl.display import NoDisplay, open_window
from farmtale_client.kit import Kit
from farmtale_client.playthrough import Playthrough, Start
from farmtale_client.scenes.shell import Shell
from farmtale_client.settings import read_settings
from farmtale_core import BadInput
from farmtale_core.storage.assets import LANGUAGES
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.recorder import check_new_log


class CannotPlay(click.ClickException):
    exit_code = 2


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--scenario", help="Skip the title and play from here, saving only when asked.")
@click.option("--pack", help="A bundled pack or a folder. By default, choose under New Game.")
@click.option("--set", "changes", multiple=True, metavar="PATH=VALUE", help="Change a pack value.")
@click.option(
    "--seed",
    type=click.IntRange(-(2**64), 2**64),
    default=0,
    metavar="N",
    help="Decides all chance.",
)
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="LOG",
    help="Write the play to a new .jsonl log, with its baseline beside it.",
)
@click.option("--no-audio", is_flag=True, help="Play in silence.")
@click.option("--debug", is_flag=True, help="Allow debug commands in this game and its log.")
@click.option("--language", type=click.Choice(LANGUAGES), help="In place of the one in Settings.")
def main(
    scenario: str | None,
    pack: str | None,
    changes: tuple[str, ...],
    seed: int,
    record: Path | None,
    no_audio: bool,
    debug: bool,
    language: str | None,
) -> None:
    """Play Farmtale."""
    # A signal only asks, so that the game never stops halfway through a command.
    closing = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: closing.set())
    try:
        start = Start(PackChoice(pack, parse_overrides(changes)), scenario, seed, debug)
        # Made even for the title, so that a bad option is refused before any window opens.
        first = Playthrough(start)
        if record:
            check_new_log(record)
        settings, damage = read_settings()
        kit = Kit.load(first.folders, language or settings.language, settings)
        window = open_window()
        shell = Shell(kit, start, closing.set, record)
        try:
            from farmtale_client.gl.app import App  # importing it loads OpenGL

            app = App(window, kit, closing)
            if not no_audio:
                kit.turn_sound_on()
            if scenario is None:
                shell.show_title()
            else:
                shell.play(first)
            if damage:
                shell.complain("trouble-settings-damaged", damage)
            _run(shell, lambda: app.run(shell))
        finally:
            kit.sound.close()
            window.close()
    except (BadInput, NoDisplay) as error:
        raise CannotPlay(str(error)) from None


def _run(shell: Shell, loop: Callable[[], None]) -> None:
    """However the loop ends, the game is saved before anything is said."""
    try:
        loop()
    except Exception as error:
        playthrough = shell.playthrough
        _close(shell, trusted=False)
        if not isinstance(error, BadInput):
            traceback.print_exc()
        if playthrough:
            log = playthrough.trail.write()
            click.echo(shell.kit.words.say("crash-log", log=str(log)), err=True)
        if isinstance(error, BadInput):
            raise
        raise SystemExit(1) from None
    _close(shell, trusted=True)


def _close(shell: Shell, trusted: bool) -> None:
    if trouble := shell.close(trusted):
        click.echo(shell.kit.words.say("crash-not-saved", cause=trouble), err=True)
    for log, playthrough in shell.recorded:
        click.echo(f"Recorded: {log}\nDigest: {playthrough.game.digest()}")


if __name__ == "__main__":
    main()
