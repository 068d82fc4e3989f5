import tomllib

import pytest
import tomli_w

from farmtale_core.storage.toml_editing import edited, keeps_comments

WRITTEN = """# Mine
extend = "classic"  # for now
energy.max = 55  # kinder
list = [
    { a = 1 },  # first
    { a = 2 },  # second
]

[items.apple]  # fruit
price = 7  # cheap

[levels.yard]
# The map
grid = '''
..
'''

[items.wood]
price = 2
"""


@pytest.mark.parametrize(
    "change",
    [
        lambda it: it["energy"].update(max=1, more=2),
        lambda it: it["items"]["apple"].update(price=9, tags=["a"]),
        lambda it: it["items"].update(pear={"price": 1}),
        lambda it: it["items"].pop("wood"),
        lambda it: it["list"].insert(1, {"a": 5}),
        lambda it: it["list"][0].update(b=2),
        lambda it: it["levels"]["yard"].update(grid="\n.\\.\n...\n"),
        lambda it: it.update(remove=["a"], crops={"carrot": {"yield": 2}}),
    ],
)
def test_the_values_change_and_the_comments_stay(change):
    change(wanted := tomllib.loads(WRITTEN))
    text = edited(WRITTEN, tomli_w.dumps(wanted))
    assert (tomllib.loads(text), text.count("# ")) == (wanted, WRITTEN.count("# "))
    assert keeps_comments(WRITTEN, text)


def test_what_is_not_toml_is_written_afresh_and_known_to_lose_its_comments():
    assert edited("a = # oops", "a = 1\n") == "a = 1\n"
    assert not keeps_comments("a = # oops", "a = 1\n")
