import pytest

from farmtale_core.storage.files import MAX_LINE_CHARS
from tests.sim.conftest import CARROT


def assert_one_message(result, *parts):
    assert result.exit_code == 2
    assert result.stdout == ""
    assert result.stderr.count("\n") == 1
    for part in parts:
        assert part in result.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"cmd": "hoee", "x": 1, "y": 1}', "did you mean 'hoe'?"),
        ('{"cmd": "HOE", "x": 1, "y": 1}', "did you mean 'hoe'?"),
        ('{"cmd": "hoe", "x": 1}', "missing field 'y'"),
        ('{"cmd": "drop", "item": "hoe", "cuont": 1}', "did you mean 'count'?"),
        ('{"cmd": "eat", "item": "carot"}', "did you mean 'carrot'?"),
        ('{"cmd": "hoe", "x": 1.5, "y": 1}', "x: expected a whole number, not 1.5"),
        ('{"cmd": "hoe", "x": "1", "y": 1}', "x: expected a whole number"),
        ('{"cmd": "hoe", "x": true, "y": 1}', "x: expected a whole number, not true"),
        ('{"cmd": "hoe", "x": 1, "x": 2, "y": 1}', "given twice"),
        ('{"cmd": "hoe", "x": NaN, "y": 1}', "NaN"),
        ('{"cmd": "give", "item": "wood", "count": 0}', "from 1 to 1,000,000"),
        ('{"cmd": "advance_time", "days": 36601}', "100 years"),
        ('{"cmd": "advance_time", "ticks": -1}', "ticks: must be from 0"),
        ('{"cmd": "move", "dx": 1, "dy": 0, "ticks": 1000001, "run": true}', "1,000,000 ticks"),
        ('{"cmd": "hoe", "x": 1', "cut short"),
        ("{“cmd”: “sleep”}", "straight double quotes"),
        ('{"cmd":\u00a0"sleep"}', "no-break"),
        ('{"cmd": "sleep", }', "take out the last comma"),
        ('{"cmd": "sleep"},', "take out the last comma"),
        ("// a note", "a comment begins with #"),
        ("{", "one whole object to a line"),
        ("[1, 2]", "one JSON object"),
        ('{"expcet": {}}', "did you mean 'expect'?"),
        ('{"expect": {}}', "nothing to check"),
        ('{"expect": {"enrgy": 1}}', "did you mean 'energy'?"),
        ('{"expect": {"items": {"carot": 0}}}', "did you mean 'carrot'?"),
        ('{"expect": {"refused": "no_tools"}}', "did you mean 'no_tool'?"),
        ('{"expect": {"level": "sandbx"}}', "did you mean 'sandbox'?"),
        ('{"farmtale": 1}', "only one header"),
        ('{"back": 1}', "cannot go back"),
        pytest.param('{"expect": ' + "[" * 100_000, "nested", id="very deep"),
        pytest.param('{"expect": {"a": ' + "[" * 40 + "]" * 40 + "}}", "nested", id="deep"),
        pytest.param('{"cmd": "hoe", "y": 1, "x": ' + "9" * 5000 + "}", "digits", id="digits"),
    ],
)
@pytest.mark.parametrize("program", ["run", "replay"])
def test_a_bad_line_is_named_with_its_cause(sim, write_log, program, line, cause):
    log = write_log("", line)
    assert_one_message(sim(program, log), f"{log}:3: ", cause)


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        ({"farmtale": 2}, "format 2"),
        ({"scenario": "sandbx"}, "did you mean 'sandbox'?"),
        ({"pack": "clasic"}, "did you mean 'classic'?"),
        ({"sede": 1}, "did you mean 'seed'?"),
        ({"set": {"energy.mx": 1}}, "did you mean 'max'?"),
        ({"snapshot": {"format": 1}}, "snapshot: missing key 'player'"),
    ],
)
def test_a_bad_header_is_named_with_its_cause(sim, write_log, header, cause):
    log = write_log(**header)
    assert_one_message(sim("run", log), f"{log}:1: ", cause)


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ("energy.max", "PATH=VALUE"),
        ("energy.max=1,5", "not a TOML value"),
        ("energy.max=lots", "expected a number"),
        ("energy.max=0", "above 0"),
        ("energy.max=0.0001", "too fine"),
        ("items.pumkin.price=1", "did you mean 'pumpkin'?"),
        ("items.pumpkin.price=1.9", "whole number"),
        ("crops.carrot.stages=[30, 20]", "rising totals"),
    ],
)
def test_a_bad_override_is_named_with_its_cause(sim, write_log, setting, cause):
    assert_one_message(sim("run", write_log(), "--set", setting), "--set", cause)


def test_an_overlong_line_is_refused(sim, write_log):
    assert_one_message(sim("run", write_log("x" * (MAX_LINE_CHARS + 9))), ":2: a line may have")


def test_an_empty_missing_or_utf16_log_is_bad_input(sim, tmp_path):
    log = tmp_path / "log.jsonl"
    assert_one_message(sim("run", log), "No such file")
    log.touch()
    assert_one_message(sim("run", log), "empty")
    log.write_text('{"farmtale": 1}\n', encoding="utf-16")
    assert_one_message(sim("run", log), ":1: ", "save the file as UTF-8")


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-20], "not valid JSON"),
        (lambda text: text[: text.index('{"end"')], "cut short"),
        (lambda text: "", "cut short"),
        (lambda text: text.replace('"events"', '"evnts"'), "did you mean 'events'?"),
        (lambda text: text.replace(":1}", ":2}", 1), "format 2"),
        (lambda text: text + text, "after its end"),
    ],
)
def test_a_damaged_baseline_is_named_and_can_be_approved_afresh(sim, carrot, damage, cause):
    baseline = carrot.with_suffix(".baseline")
    baseline.write_text(damage(baseline.read_text()))
    assert_one_message(sim("replay", carrot), f"{baseline}:", cause)
    assert sim("replay", carrot, "--approve").exit_code == 0
    assert sim("replay", carrot).exit_code == 0


def test_a_log_as_windows_saves_it_reads_the_same(sim, write_log, tmp_path):
    clean = write_log(*CARROT)
    saved = tmp_path / "我的 农场" / "play 1.jsonl"
    saved.parent.mkdir()
    saved.write_bytes((clean.read_text() + "\n  \n").replace("\n", "\r\n").encode("utf-8-sig"))
    assert sim("run", saved, "--json").json == sim("run", clean, "--json").json


def test_a_misspelt_command_gets_the_nearest(sim):
    result = sim("repaly")
    assert result.exit_code == 2
    assert "did you mean 'replay'?" in result.stderr
