"""A log that was dropped or linked to. It may be a stranger's, so it names no file and no code."""

from pathlib import Path

from farmtale_client.designer.recording import Recording
from farmtale_core import BadInput
from farmtale_core.storage.files import reporting
from farmtale_core.storage.logs import Log, PackChoice
from farmtale_core.storage.packs import CUSTOM, bundled_packs, each_name, option_names, stem_of
from farmtale_core.storage.packs.labels import find_labelled

MOST_BYTES = 20_000_000


def is_log(name: str) -> bool:
    """A mail program may have added an ending of its own."""
    return ".jsonl" in name.lower()


def read_given_log(file: Path) -> Recording:
    """Its packs are looked for as a save's are, by name alone."""
    with reporting(file):
        if file.stat().st_size > MOST_BYTES:
            raise BadInput(f"a log may have {MOST_BYTES:,} bytes here").at(file)
    log, own = Log.open(file), bundled_packs()
    names = each_name(log.header.pack)
    labels = (it if it in own or it.startswith(CUSTOM) else CUSTOM + stem_of(it) for it in names)
    try:
        choice = PackChoice(option_names(find_labelled(tuple(labels))))
    except BadInput:
        cause = f"needs packs that are not all here: {', '.join(map(stem_of, names))[:200]}"
        raise BadInput(cause).at(file, log.header_line) from None
    if log.pack_source(choice).data.get("needs") != choice.source().data.get("needs"):
        raise BadInput("a log may not set `needs`, which loads code").at(file, log.header_line)
    return Recording(file, choice)
