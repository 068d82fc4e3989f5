"""The `farmtale` command."""

import traceback
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Event
from typing import Any

import click

from farmtale_client.designer.recording import Recording
from farmtale_client.designer.screenshot import screenshot
from farmtale_client.designer.shell import DesignerShell
from farmtale_client.framework.context import Context
from farmtale_client.framework.settings import read_settings
from farmtale_client.gl.display import NoDisplay, open_window
from farmtale_client.screens.shell import Shell
from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.mods import USUAL_GAME, Mods
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.recorder import check_new_log
from farmtale_core.storage.safe_output import text_only_output
from farmtale_presentation.languages import chosen_language


class CannotPlay(click.ClickException):
    exit_code = 2


class Program(click.Command):
    def main(self, *args: Any, **options: Any) -> Any:
        with text_only_output():
            return super().main(*args, **options)


@click.command(cls=Program, context_settings={"help_option_names": ["-h", "--help"]})
@click.option("--scenario", help="Skip the title and play from here, saving only when asked.")
@click.option(
    "--pack",
    multiple=True,
    help="A bundled pack, a folder or a zip; repeat it to combine packs. By default, choose under"
    " New Game and Mods.",
)
@click.option("--set", "changes", multiple=True, metavar="PATH=VALUE", help="Change a pack value.")
@click.option(
    "--seed",
    type=click.IntRange(-(2**64), 2**64),
    metavar="N",
    help="Decides all chance. By default, 0.",
)
@click.option(
    "--record",
    type=click.Path(path_type=Path),
    metavar="LOG",
    help="Write the play to a new .jsonl log, with its baseline beside it.",
)
@click.option(
    "--watch",
    type=click.Path(path_type=Path),
    metavar="LOG",
    help="Play a log back, with a bar to pause, step, seek and take over.",
)
@click.option(
    "--screenshot",
    "picture",
    type=click.Path(path_type=Path),
    metavar="PNG",
    help="With --watch: draw the log's end, or --line, to this file and exit.",
)
@click.option(
    "--line",
    type=click.IntRange(1),
    metavar="N",
    help="With --watch: go to the moment after this line of the log.",
)
@click.option("--force", is_flag=True, help="With --screenshot: replace a file that exists.")
@click.option("--no-audio", is_flag=True, help="Play in silence.")
@click.option(
    "--debug",
    is_flag=True,
    help="The ~ console with debug commands, the F1 viewer, and pack files that reload when saved.",
)
@click.option(
    "--language",
    "--lang",
    metavar="TAG",
    help="In place of the one in Settings: en, zh-CN, or one that a pack adds.",
)
def main(
    scenario: str | None,
    pack: tuple[str, ...],
    changes: tuple[str, ...],
    seed: int | None,
    record: Path | None,
    watch: Path | None,
    picture: Path | None,
    line: int | None,
    force: bool,
    no_audio: bool,
    debug: bool,
    language: str | None,
) -> None:
    """Play Farmtale."""
    if not watch and (picture or line):
        raise CannotPlay(f"{'--screenshot' if picture else '--line'} needs --watch LOG")
    if watch and (scenario is not None or seed is not None):
        raise CannotPlay("--watch takes the scenario and the seed from the log's header")
    if force and not picture:
        raise CannotPlay("--force needs --screenshot PNG")
    if picture and record:
        raise CannotPlay("--screenshot plays nothing that --record could write")
    try:
        choice = PackChoice(pack, parse_overrides(changes))
        if watch and picture:
            screenshot(watch, choice, line, language, picture, force)
            return
        if record:
            check_new_log(record)
        start = Start(choice, scenario, seed or 0, debug)
        # Made even for the title, so that a bad option is refused before any window opens.
        first = Recording(watch, choice) if watch else Playthrough(start)
        place = first.place_of(line) if line and isinstance(first, Recording) else None
        _open(start, first, place, line or 0, record, language, audible=not no_audio)
    except (BadInput, NoDisplay) as error:
        raise CannotPlay(str(error)) from None


def _open(
    start: Start,
    first: Playthrough | Recording,
    place: int | None,
    line: int,
    record: Path | None,
    language: str | None,
    audible: bool,
) -> None:
    closing = Event()
    settings, damage = read_settings()
    folders = first.rulebook.source.folders
    if language:
        at_title = isinstance(first, Playthrough) and not (start.scenario or start.choice.pack)
        language = chosen_language(language, [*folders, *(_mod_folders() if at_title else ())])
    ctx = Context.load(SYSTEMS, folders, language or settings.language, settings)
    window = open_window()
    try:
        from farmtale_client.gl.app import App  # importing it loads OpenGL

        app, shell = App(window, ctx, closing), DesignerShell(ctx, start, closing.set, record)
        if audible:
            ctx.turn_sound_on()
        if isinstance(first, Recording):
            shell.watch(first, place, line)
        elif start.scenario is None:
            shell.show_title()
        else:
            shell.play(first)
        if damage:
            shell.complain("trouble-settings-damaged", damage)
        _run(shell, lambda: app.run(shell))
    finally:
        ctx.sound.close()
        window.close()


def _mod_folders() -> tuple[Path, ...]:
    """Those whose languages the title offers."""
    with suppress(BadInput):
        return (mods := Mods()).source(mods.lineup([USUAL_GAME]).packs).folders
    return ()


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
            log = playthrough.crash_log.write()
            click.echo(shell.ctx.words.say("crash-log", log=str(log)), err=True)
        if isinstance(error, BadInput):
            raise
        raise SystemExit(1) from None
    _close(shell, trusted=True)
    if any(it.trouble for it in shell.recorded):
        raise SystemExit(CannotPlay.exit_code)


def _close(shell: Shell, trusted: bool) -> None:
    if trouble := shell.close(trusted):
        click.echo(shell.ctx.words.say("crash-not-saved", cause=trouble), err=True)
    for recorded in shell.recorded:
        if recorded.trouble:
            click.echo(recorded.trouble, err=True)
        else:
            click.echo(f"Recorded: {recorded.log}")
        if recorded.digest:
            click.echo(f"Digest: {recorded.digest}")


if __name__ == "__main__":
    main()
