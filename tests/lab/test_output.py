import csv
import re
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import pytest

from farmtale_sim.lab.output import page, report, terminal
from farmtale_sim.lab.output.csv_rows import tidy_csv
from farmtale_sim.terminal import extras

QUICK = ["--days=2", "--runs=2"]


def test_json_csv_and_report_tell_of_the_same_runs(sim):
    found = sim("simulate", *QUICK, "--json", "--csv=out.csv", "--html=out.html").json
    with Path("out.csv").open() as file:
        rows = [
            row for row in csv.DictReader(file) if (row["day"], row["measure"]) == ("2", "gold")
        ]
    assert [int(row["value"]) for row in rows] == [run["money"] for run in found["runs"]]
    html = Path("out.html").read_text(encoding="utf-8")
    assert html.count("data:image/svg+xml") == 9
    assert not re.search(r"<script|<link|https?:", html)


@pytest.mark.slow
@pytest.mark.parametrize(("runs", "holds"), [(3, "all 3 runs"), (10, "8 runs in 10")])
def test_charts_say_which_runs_a_band_holds_and_what_the_hours_are(sim, runs, holds):
    sim("simulate", "--days=2", f"--runs={runs}", "--html=out.html")
    charts = re.findall(r'base64,([^"]+)', Path("out.html").read_text(encoding="utf-8"))
    texts = {it for svg in charts for it in ElementTree.fromstring(b64decode(svg)).itertext()}
    assert {it for it in texts if "round the mean" in it} == {f"{holds}, round the mean"}
    assert "game hours a day" in texts


def test_names_stay_text_everywhere(capsys):
    name = "=<script>$x^$[bold]&"
    charts = [page.Bars(name, {name: 1}), page.HeatMap(name, name, name, {(name, name): 1})]
    shown = page.Page(name, [name], [page.Table(name, [name], [[name]], name)], charts, [name])
    Path("out.html").write_text(report.report_html(shown, name), encoding="utf-8")
    html = Path("out.html").read_text(encoding="utf-8")
    assert "<script>" not in html
    for svg in re.findall(r'base64,([^"]+)', html):
        assert name in ElementTree.fromstring(b64decode(svg)).itertext()
    terminal.show(shown)
    assert capsys.readouterr().out.count(name) == 7
    with Path("out.csv").open("w") as file:
        tidy_csv(file, ["name", "value"])(name, -1)
    assert Path("out.csv").read_text().splitlines()[1] == f"'{name},-1"


def test_a_file_is_replaced_only_with_force(sim, write):
    words = ["crops", "--days=1", "--csv", write("mine.csv", "precious")]
    assert sim(*words).exit_code == 2
    assert Path("mine.csv").read_text() == "precious"
    assert sim(*words, "--force").exit_code == 0


@pytest.mark.parametrize(
    "words",
    [
        "crops --html=out.html",
        "tune --vary=energy.max=1..9 --target=gold=1",
        "sweep --vary=energy.max=1..9 --samples=64",
    ],
)
def test_a_missing_extra_is_named_in_one_line(sim, monkeypatch, words):
    monkeypatch.setattr(extras, "find_spec", lambda module: None)
    result = sim(*words.split())
    assert result.exit_code == 2
    assert result.stderr.count("\n") == 1
    assert 'pip install ".[lab]"' in result.stderr
