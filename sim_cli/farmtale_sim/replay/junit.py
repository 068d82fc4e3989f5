"""Replay results as a JUnit report, which most CI services display."""

import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from farmtale_core import BadInput
from farmtale_core.storage.files import replacing, reporting
from farmtale_sim.replay.results import Result

_NOT_XML = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def check_report_path(path: Path) -> None:
    """With the name left out, as in `--junit replays/*.jsonl`, a log would be taken for it."""
    with reporting(path):
        if not path.exists() or path.suffix.lower() == ".xml":
            return
        if path.is_file():
            with path.open("rb") as file:
                if file.read(1) in (b"", b"<"):
                    return
    raise BadInput("is not a report, so --junit will not replace it").at(path)


def write_junit(path: Path, results: list[Result]) -> None:
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name="farmtale replays",
        tests=str(len(results)),
        failures=str(sum(result.failure is not None for result in results)),
        errors=str(sum(result.error is not None for result in results)),
    )
    for result in results:
        name = str(result.file)
        case = SubElement(suite, "testcase", classname="replay", name=name, file=name)
        if not result.ok:
            kind = "error" if result.error else "failure"
            SubElement(case, kind, message=result.text().partition("\n")[0]).text = result.text()
    indent(root)
    with reporting(path):
        path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as file:
        file.write(_NOT_XML.sub("\ufffd", tostring(root, "unicode")) + "\n")
