"""The `farmtale-web` command."""

from contextlib import suppress
from pathlib import Path

import click

from farmtale_core import BadInput
from farmtale_core.storage.packs.unpacked import as_given
from farmtale_core.storage.terminal import text_only_output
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
def main(out: Path | None, packs: tuple[str, ...], port: int) -> None:
    """Build Farmtale as a static site, and serve it on this computer."""
    try:
        with text_only_output():
            files = build_site(packs)
            if out:
                write_site(files, out)
                click.echo(f"Built the site in {out}: {sum(map(len, files.values())) / 1e6:.1f} MB")
                return
            with server_of(files, port) as server, suppress(KeyboardInterrupt):
                click.echo(f"Play at http://localhost:{server.server_port}/ (Ctrl-C stops it)")
                server.serve_forever()
    except (BadInput, OSError) as error:
        raise CannotBuild(as_given(str(error))) from None


if __name__ == "__main__":
    main()
