"""A misspelling is met with what was meant, and anything else with what is valid."""

import pytest

from farmtale_core import BadInput, load_pack


def refusal(folder, text):
    (folder / "pack.toml").write_text(f'extend = "classic"\n{text}', encoding="utf-8")
    with pytest.raises(BadInput) as caught:
        load_pack(folder)
    [problem] = caught.value.problems
    return problem


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("[crops.carot]\nyield = 4", "carrot"),
        ("[items.Apple]\nprice = 4", "apple"),
        ('[items."ａｐｐｌｅ"]\nprice = 4', "apple"),
        ("[levels.frm]\nindoors = true", "farm"),
        ("[scenarios.sandbx]\nmoney = 4", "sandbox"),
        ("[crop.carrot]\nyield = 4", "crops"),
    ],
)
def test_a_misspelt_id_in_an_overlay_suggests_the_right_one(tmp_path, text, meant):
    problem = refusal(tmp_path, text)
    assert (problem.line, f"did you mean {meant!r}?" in problem.cause) == (2, True)


def test_a_new_entry_is_told_all_that_it_lacks_at_once(tmp_path):
    problem = refusal(tmp_path, "[crops.quince]\nyield = 4")
    assert problem.cause == "missing keys 'seed', 'fruit', 'stages'"


@pytest.mark.parametrize("table", ["receipt", "machines", "quests", "monsters"])
def test_a_table_that_is_close_to_none_gets_the_valid_keys(tmp_path, table):
    cause = refusal(tmp_path, f"[{table}.jam]\nprice = 4").cause
    assert "did you mean" not in cause
    assert all(key in cause for key in ("expected one of", "calendar", "items", "weathers"))


def test_a_fence_that_was_copied_with_an_example_is_named(tmp_path):
    assert "take out the ``` lines" in refusal(tmp_path, "```").cause
