"""What `pack check` passes, runs; and what the window would refuse, it names in the same words."""

import wave
from io import BytesIO

import pytest
from PIL import Image

from farmtale_client.audio.catalogue import read_catalogue
from farmtale_client.audio.clip import read_clip
from farmtale_client.framework.context import Context
from farmtale_client.systems.table import SYSTEMS
from farmtale_core import BadInput
from farmtale_core.storage.packs import read_pack

pytestmark = pytest.mark.slow

TUNE = """tempo = 120
beats_per_bar = 4
steps_per_beat = 1
form = [{ section = "a", lead = ["flute"] }]
sections.a = { chords = "C | G", melody = "C5 D5 E5 F5 | G5 - - ." }
"""
LOOP = "{ loop_ms = 30000, variants = 16, layers = [{ noise = [100, 200] }] }"
MELON = 'items.melon = { kind = "food", price = 1 }'
BORROWED = {"art/melon.toml": 'like."item.melon" = "item.cabbage"'}
ENGLISH = {"locales/en/melon.ftl": "item-melon = Melon\n    .description = Wet."}


def picture(width, height, kind="PNG"):
    Image.new("1" if kind == "PNG" else "L", (width, height)).save(data := BytesIO(), kind)
    return data.getvalue()


def recording(channels):
    with wave.open(data := BytesIO(), "wb") as file:
        file.setparams((channels, 2, 8000, 0, "NONE", ""))
        file.writeframes(bytes(60))
    return data.getvalue()


def sheet(png, index="sprites.a = { x = 0, y = 0, width = 16, height = 16 }"):
    return {"art/a.png": png, "art/a.toml": index}


def lines(pattern, count):
    return "".join(pattern.replace("#", str(n)) + "\n" for n in range(count))


@pytest.fixture
def check(sim, tmp_path):
    def run(files, rules=""):
        for name, content in {"pack.toml": f'extend = "classic"\n{rules}', **files}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if type(content) is str else content)
        return sim("pack", "check", tmp_path)

    return run


def open_as_the_window_does(folder):
    folders = read_pack(folder).folders
    Context.load(SYSTEMS, folders, "en").atlas.include_looks(folders)
    for name, recipes in read_catalogue(folders).items():
        for file in (it for it in recipes if isinstance(it, type(folder))):
            read_clip(name, file)


REFUSED = {
    "a JPEG": (sheet(picture(16, 16, "JPEG")), "a.png: cannot be read as a PNG"),
    "half a PNG": (sheet(picture(2000, 2000)[:-200]), "a.png: cannot be read as a PNG"),
    "past the edge": (sheet(picture(16, 8)), "a.toml:1: sprites.a: reaches beyond the edge"),
    "frames past the edge": (
        sheet(picture(16, 16), "sprites.a = { x = 0, y = 0, width = 8, height = 8, frames = 3 }"),
        "reaches beyond the edge of a.png, which is 16×16",
    ),
    "a wide sheet": (sheet(picture(2049, 16)), "a.png: a sheet may be 2,048 pixels a side"),
    "many large cuts": (
        sheet(picture(2048, 2048), lines("sprites.a# = {x=#, y=0, width=1900, height=2048}", 100)),
        "a.png: all sprites together must fit in 8,192×7,168 pixels",
    ),
    "aliases that double": (
        {"art/a.toml": 'like.x = "person"\n' + lines('like."x.#" = "x"', 40)},
        "a.toml: there may be 50,000 sprites",
    ),
    "aliases times variants": (
        {"art/a.toml": lines('like."brush@#" = "brush"\nlike.b# = "brush"', 300)},
        "art: there may be 50,000 sprites",
    ),
    "a prop that waits for an event": (
        {"looks/a.toml": 'shown_while."prop.loose_page" = [{ event = "nothing" }]'},
        "only a chain's own `when` can wait for an event",
    ),
    "a short bar": (
        {"sound/tunes/a.toml": TUNE.replace(" F5", "")},
        "a.toml:5: sections.a.melody: bar 1 has 3 steps",
    ),
    "no such instrument": ({"sound/tunes/a.toml": TUNE.replace("flute", "flut")}, "'flute'?"),
    "a crowd of leads": (
        {"sound/tunes/a.toml": TUNE.replace('"flute"', '"flute",' * 33)},
        "32 leads and parts may play at once",
    ),
    "a bad instrument": ({"sound/instruments.toml": "a.breath = 101"}, "must be from 0 to 100"),
    "an empty effect": ({"sound/effects/a.toml": "a.layers = []"}, "needs at least one layer"),
    "an hour of effects": (
        {"sound/effects/a.toml": lines(f"a# = {LOOP}", 8)},
        "may last 3,600 seconds together",
    ),
    "an MP3": ({"sound/a.wav": b"ID3" + bytes(99)}, "a.wav: cannot be played"),
    "three channels": ({"sound/a.wav": recording(3)}, "a.wav: cannot be played"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_what_the_window_refuses_is_named_by_the_check(check, tmp_path, fault):
    files, said = REFUSED[fault]
    result = check(files)
    assert (result.exit_code, said in result.stdout) == (1, True), result.output
    with pytest.raises(BadInput) as refusal:
        open_as_the_window_does(tmp_path)
    assert str(refusal.value) in result.stdout


def test_a_huge_sheet_is_refused_before_a_pixel_is_decoded(check, tmp_path):
    header_alone = picture(13_000, 13_000)[:100]
    assert "a sheet may be 2,048 pixels a side" in check(sheet(header_alone)).stdout
    with pytest.raises(BadInput, match="2,048 pixels a side"):
        open_as_the_window_does(tmp_path)


def test_a_pack_at_the_limits_passes_and_opens(check, tmp_path):
    index = "sprites.a = {x=0, y=0, width=2048, height=2048}\n" + lines('like.b# = "a"', 100)
    sounds = {"sound/tunes/a.toml": TUNE, "sound/b.wav": recording(2)}
    assert check(sheet(picture(2048, 2048), index) | sounds).stdout == "0 problems\n"
    open_as_the_window_does(tmp_path)


def test_every_broken_file_is_named_in_one_go(check):
    files = {f"sound/tunes/{name}.toml": TUNE.replace(" F5", "") for name in "ab"}
    assert check(files | sheet(picture(1, 1))).stdout.endswith("3 problems\n")


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ('[crops.carrot]\nseed = "carrot"\nfruit = "carrot_seed"', "are seed and fruit swapped?"),
        ('items.carrot_seed.kind = "material"', "'carrot_seed' cannot be sown"),
        ("props.loose_page.solid = true", "blocks the way while `shown_while` hides it"),
        ('levels.farm.art = [{ cells = "0:0", tilesets = ["tiles"] }]', "no sprite 'tiles'"),
        ('levels.farm.art = [{ cells = ". 1:0", tilesets = ["brush"] }]', "'1:0' is not `.`"),
        (
            'dialogues.doze.steps = [{ say = "doze-1", voice = { en = "pack.toml" } }]',
            "pack.toml: cannot be played",
        ),
        (
            'dialogues.doze.steps = [{ say = "doze-1", voice = { zh = "a.wav" } }]',
            "unknown language 'zh'",
        ),
    ],
)
def test_what_loads_but_cannot_be_played_or_shown_is_found(check, rules, said):
    result = check({}, rules)
    assert (result.exit_code, said in result.stdout) == (1, True), result.output


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("doze-1 = { a }\na = { doze-1 }", "is made of itself, through a, doze-1"),
        ("doze-1 = { -brand }", "unknown message '-brand'"),
        ("doze-1 = { item-hoe.plural }", "unknown message 'item-hoe.plural'"),
        ("doze-1 = { NUMBR(1) }", "did you mean 'NUMBER'?"),
        ("doze-1 = " + "{" * 2000 + "1" + "}" * 2000, "nested too deeply"),
        ("item-hoe = Mattock", "no en translation of 'item-hoe.description'"),
    ],
    ids=["circle", "term", "attribute", "function", "nesting", "lost description"],
)
def test_text_that_cannot_be_shown_is_found(check, text, said):
    result = check({"locales/en/a.ftl": text})
    assert (result.exit_code, said in result.stdout) == (1, True), result.output


def test_an_english_only_pack_passes_with_one_note(check):
    result = check(BORROWED | ENGLISH, MELON)
    note, verdict = result.stdout.splitlines()
    assert (result.exit_code, verdict) == (0, "0 problems")
    assert note.startswith("note: zh-CN has ")
    assert "and 0 of this pack's own 2" in note


def test_a_translation_that_was_only_begun_passes_with_a_note(check):
    result = check(BORROWED | ENGLISH | {"locales/zh-CN/melon.ftl": "item-melon = 甜瓜"}, MELON)
    assert (result.exit_code, "and 1 of this pack's own 2" in result.stdout) == (0, True)
