"""Replay results as a JUnit report, which most CI services display."""

from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from farmtale_core.storage.output import Output, marked_with, write_file
from farmtale_sim.replay.coverage_report import OPTION, CoverageReport
from farmtale_sim.replay.results import Result
from farmtale_sim.terminal.text import fit_for_xml

_SUITE = "farmtale replays"
_OURS = marked_with(f'<testsuites>\n  <testsuite name="{_SUITE}"')


def check_report_path(path: Path, force: bool) -> None:
    """With the name left out, as in `--junit replays/*.jsonl`, a log would be taken for it."""
    Output(force=force, ours=_OURS).check(path)


def write_junit(
    path: Path, results: list[Result], covered: CoverageReport | None, force: bool
) -> None:
    """A case for each log, and for each threshold of coverage."""
    root = Element("testsuites")
    suite = SubElement(root, "testsuite", name=_SUITE)
    for result in results:
        name = str(result.file)
        case = SubElement(suite, "testcase", classname="replay", name=name, file=name)
        if not result.ok:
            _fail(case, "error" if result.error else "failure", result.text())
        elif result.note:
            SubElement(case, "system-out").text = result.note
    if covered:
        for it in covered.thresholds:
            case = SubElement(suite, "testcase", classname="coverage", name=f"{OPTION} {it.text}")
            if shortfalls := "\n".join(it.shortfalls(covered.coverage)):
                _fail(case, "failure", shortfalls)
    suite.set("tests", str(len(suite)))
    suite.set("failures", str(len(suite.findall("*/failure"))))
    suite.set("errors", str(len(suite.findall("*/error"))))
    indent(root)
    text = fit_for_xml(tostring(root, "unicode"), "\ufffd") + "\n"
    write_file(path, text, force=force, ours=_OURS)


def _fail(case: Element, kind: str, text: str) -> None:
    SubElement(case, kind, message=text.partition("\n")[0]).text = text
