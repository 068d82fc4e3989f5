"""Replay results as a JUnit report, which most CI services display."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from farmtale_core.storage.output import Output, marked_with, write_file
from farmtale_sim.replay.results import Result
from farmtale_sim.terminal.text import fit_for_xml

_SUITE = "farmtale replays"
_OURS = marked_with(f'<testsuites>\n  <testsuite name="{_SUITE}"')


def check_report_path(path: Path, force: bool) -> None:
    """With the name left out, as in `--junit replays/*.jsonl`, a log would be taken for it."""
    Output(force=force, ours=_OURS).check(path)


def write_junit(path: Path, results: list[Result], force: bool) -> None:
    root = Element("testsuites")
    suite = SubElement(
        root,
        "testsuite",
        name=_SUITE,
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
        elif result.note:
            SubElement(case, "system-out").text = result.note
    indent(root)
    text = fit_for_xml(tostring(root, "unicode"), "\ufffd") + "\n"
    write_file(path, text, force=force, ours=_OURS)
