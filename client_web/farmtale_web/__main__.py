"""The `farmtale-web` command."""

from contextlib import suppress
from pathlib import Path

import click

from farmtale_core import BadInput
from farmtale_core.storage.logs import PackChoice
from farmtale_core.storage.overrides import parse_overrides
from farmtale_core.storage.safe_output import text_only_output
from farmtale_web.building.failures import LIST, OPENER, build_failures, failed_replays
from farmtale_web.building.publishing import write_site
from farmtale_web.building.serving import server_of
from farmtale_web.building.site import build_site


class CannotBuild(click.ClickException):
    exit_code = 2


@click.command(context_settings={"help_option_names": ["-h", "--help"]})
@click.option(
    "--out",
    type=click.Path(path_type=Path, file_okay=False),
    metavar="DIR",
    help="Write the site to this folder, and serve nothing. Other files there stay.",
)
@click.option(
    "--pack",
    "packs",
    multiple=True,
    help="A bundled pack, a folder or a zip for the site to play; repeat it to combine packs.",
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8642,
    show_default=True,
    help="A browser keeps separate saves for each port.",
)
@click.option(
    "--failures",
    "logs",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="PATH",
    help="Replay this log or folder of logs, and build a site that shows each failing moment.",
)
@click.option(
    "--set",
    "changes",
    multiple=True,
    metavar="PATH=VALUE",
    help="With --failures: change a pack value, as the replay did.",
)
def main(
    out: Path | None,
    packs: tuple[str, ...],
    port: int,
    logs: tuple[Path, ...],
    changes: tuple[str, ...],
) -> None:
    """Build Farmtale as a static site, and serve it on this computer."""
    if changes and not logs:
        raise CannotBuild("--set needs --failures PATH")
    try:
        with text_only_output():
            if not logs:
                files, page = build_site(packs), ""
            elif failed := failed_replays(
                logs, choice := PackChoice(packs, parse_overrides(changes))
            ):
                files, page = build_failures(failed, choice), LIST
            else:
                click.echo("No log fails, so there is nothing to watch")
                return
            if out:
                write_site(files, out)
                click.echo(f"Built the site in {out}: {sum(map(len, files.values())) / 1e6:.1f} MB")
                if logs:
                    click.echo(f"To watch what failed, run: python3 {out / OPENER}")
                return
            with server_of(files, port) as server, suppress(KeyboardInterrupt):
                click.echo(
                    f"Play at http://localhost:{server.server_port}/{page} (Ctrl-C stops it)"
                )
                server.serve_forever()
    except (BadInput, OSError) as error:
        raise CannotBuild(str(error)) from None


if __name__ == "__main__":
    main()
