"""A site in which a reviewer watches each failed replay at its failing line."""

import os
import re
from collections.abc import Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

import attrs

from farmtale_client.designer.given_logs import MOST_BYTES
from farmtale_client.designer.recording import NOTE_MARK
from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Log, PackChoice, format_line
from farmtale_core.storage.packs import pack_names
from farmtale_sim.replay.results import Replayer, Result, find_logs
from farmtale_sim.replay.sharing import each_log
from farmtale_web.building import contents
from farmtale_web.building.bundles import Files
from farmtale_web.building.site import build_site

LIST, OPENER = "failures.html", "watch.py"
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Failed replays</title>
<style>
body {{ max-width: 60em; margin: 2em auto; padding: 0 1em; font: 16px/1.4 system-ui, sans-serif }}
pre {{ padding: 1em; overflow-x: auto; background: #fff8e6; border: 1px solid #b8763e }}
</style>
<h1>Failed replays</h1>
<p>If this page's address begins with <code>file:</code>, its links will not work. Then run
<code>python3 {opener}</code> in the folder, which serves it and opens this page again.</p>
{sections}
</html>
"""


class _Case(NamedTuple):
    log: bytes
    packs: Files


def failed_replays(paths: Sequence[Path], choice: PackChoice) -> list[Result]:
    """Raises `BadInput` if all that is wrong is bad input, which leaves nothing to watch."""
    results = each_log(find_logs(paths), Replayer(choice).check, Result.lost, None)
    failed = [it for it in results if not it.ok]
    if failed and not any(it.failure for it in failed):
        raise BadInput(failed[0].text())
    return failed


def build_failures(failed: Sequence[Result], choice: PackChoice) -> Files:
    """One that cannot be watched is listed all the same, with the reason."""
    files, packs, sections = Files(), Files(), []
    for number, result in enumerate(failed, 1):
        try:
            case = _case_of(result, choice, packs)
        except BadInput as error:
            way = f"It cannot be watched: {escape(_shareable(str(error), result))}"
        else:
            assert result.failure
            stem = re.sub(r"[^\w-]", "_", result.file.stem, flags=re.ASCII)[:40]
            name, line = f"logs/{number}-{stem}.jsonl", result.failure.line
            files[name], packs = case.log, packs | case.packs
            way = f'<a href="index.html?watch={name}&amp;line={line}">Watch line {line}</a>'
        heading, text = (escape(_shareable(it, result)) for it in (str(result.file), result.text()))
        sections.append(f"<h2>{heading}</h2>\n<p>{way}</p>\n<pre>{text}</pre>")
    page = _PAGE.format(opener=OPENER, sections="\n".join(sections))
    files[LIST] = page.encode(errors="replace")
    files[OPENER] = Path(__file__).with_name("open_failures.py").read_bytes()
    return build_site(spare=packs) | files


def _case_of(result: Result, choice: PackChoice, others: Files) -> _Case:
    """The copy keeps its lines' numbers, and has the user's choices in its header."""
    if not result.failure:
        raise BadInput("it could not be played")
    with reporting(result.file):
        if result.file.stat().st_size > MOST_BYTES:
            raise BadInput(f"a page watches logs of up to {MOST_BYTES:,} bytes")
        lines = result.file.read_text(encoding="utf-8-sig").removesuffix("\n").split("\n")
    log = Log.open(result.file)
    packs, names = contents.mods(log.pack_source(choice))
    for place in _places(packs) & _places(others):
        if _under(place, packs) != _under(place, others):
            raise BadInput(f"an earlier log has another pack called {Path(place).name}")
    header = attrs.evolve(log.header_under(choice), pack=pack_names(names), rules=None)
    lines[log.header_line - 1] = format_line(header).rstrip("\n")
    lines += (NOTE_MARK + it for it in _shareable(result.failure.text(), result).splitlines())
    return _Case("\n".join([*lines, ""]).encode(errors="replace"), packs)


def _shareable(text: str, result: Result) -> str:
    """Without the folders of this computer that lie above the work."""
    for folder in (Path.cwd(), result.file.absolute().parent, Path.home()):
        if folder != folder.parent:
            text = re.sub(rf"(?<![\w./\\-]){re.escape(f'{folder}{os.sep}')}", "", text)
    return text


def _places(packs: Files) -> set[str]:
    depth = f"{contents.HOME}/mods/".count("/") + 1
    return {"/".join(it.split("/")[:depth]) for it in packs}


def _under(place: str, packs: Files) -> Files:
    return {path: it for path, it in packs.items() if path.startswith(f"{place}/")}
