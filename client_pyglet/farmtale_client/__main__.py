"""The `farmtale` command."""

import signal
from pathlib import Path
from threading import Event

import click

from farmtale_client.gl.display import NoDisplay, open_window
from farmtale_client.kit import Kit
from farmtale_client.playthrough import Playthrough, Start
from farmtale_client.scenes.play import PlayScene
from farmtale_core import BadInput
from farmtale_core.storage.assets import LANGUAGES
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides


class CannotPlay(click.ClickException):
    exit_code = 2


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--scenario", help="Where to begin: by default new_game, or else sandbox.")
@click.option("--pack", default="classic", show_default=True, help="A bundled pack or a folder.")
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
@click.option("--no-audio", is_flag=True, expose_value=False, help="No effect: there is no sound.")
@click.option("--debug", is_flag=True, help="Allow debug commands in this game and its log.")
@click.option("--language", type=click.Choice(LANGUAGES), default="en", show_default=True)
def main(
    scenario: str | None,
    pack: str,
    changes: tuple[str, ...],
    seed: int,
    record: Path | None,
    debug: bool,
    language: str,
) -> None:
    """Play Farmtale."""
    # A signal only asks, so that the game never stops halfway through a command.
    closing = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: closing.set())
    try:
        start = Start(PackChoice(pack, parse_overrides(changes)), scenario, seed, debug)
        playthrough = Playthrough(start)
        _play(playthrough, Kit.load(playthrough.folders, language), record, closing)
    except (BadInput, NoDisplay) as error:
        raise CannotPlay(str(error)) from None


def _play(playthrough: Playthrough, kit: Kit, record: Path | None, closing: Event) -> None:
    window = open_window()
    from farmtale_client.gl.app import App  # importing it loads OpenGL, which may be missing

    app = App(window, kit, closing)
    if record:
        playthrough.record(record)
    try:
        app.run(PlayScene(kit, playthrough, closing.set))
    finally:
        playthrough.close()
        if record:
            click.echo(f"Recorded: {record}\nDigest: {playthrough.game.digest()}")
        window.close()


if __name__ == "__main__":
    main()
