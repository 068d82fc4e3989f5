"""A tour of every screen outside dialogue. It stops at each and yields its name."""

import shutil

from farmtale_client.panels.controls import PAGES
from farmtale_client.panels.message import MessagePanel
from farmtale_client.panels.reward import RewardPanel
from farmtale_client.systems.trade.shop import ShopPanel
from farmtale_core import commands as c
from farmtale_core.rules.fitting import NoticeKind
from farmtale_core.rules.rest import FellAsleep
from farmtale_core.rules.travel import JourneyBegan
from farmtale_core.schema.names import TaskState
from farmtale_core.storage.packs import mods_folder
from tests.programs.walking import put


def _mods(house):
    about = f'name = "{"Long " * 20}"\nversion = "1.0.0-beta.12"\ndescription = "{"word " * 99}"\n'
    for name in "abcdefg":
        put(mods_folder() / name / "pack.toml", f"{about}extend = 'lost{'_pack' * 40}'")
    house.choose("title-mods")
    yield "mods"
    house.tap("escape")
    shutil.rmtree(mods_folder())


def tour(house):
    yield "title, with no saves"
    for button in ("title-about", "title-new", "title-mods"):
        house.choose(button)
        yield button
        house.tap("escape")
    yield from _mods(house)
    house.choose("settings-title")
    yield "settings"
    house.choose("settings-reset")
    yield "reset"
    house.choose("menu-cancel", "controls-title")
    for page in range(PAGES):
        yield f"controls {page}"
        house.tap("wheel_down")
    house.choose("run")
    yield "rebinding"
    house.tap("escape", "escape", "escape")
    yield from _play(house)
    house.tap("escape")
    house.choose("pause-to-title")
    yield "title"
    house.choose("title-load")
    yield "saves"
    house.choose("mornings 0")
    house.run(0.4)
    yield "mornings"
    house.tap("escape")
    house.choose("delete 0")
    yield "delete"
    house.choose("saves-delete")
    yield "deleted"
    house.tap("escape")
    text = "\n".join(house.ctx.words.say(f"recovery-{kind}") for kind in list(NoticeKind)[:4])
    house.screen.tell(MessagePanel(house.ctx, "recovery-title", text, "snapshot.json is damaged"))
    yield "recovery"
    house.tap("escape")
    yield from _trade(house)


def _play(house):
    house.begin_on_the_farm()
    house.run(1)
    yield "farm"
    house.tap("pad_rb")
    yield "farm, with a gamepad"
    house.tap("pad_start")
    yield "pause, with a gamepad"
    house.tap("escape", "escape")
    yield "pause"
    house.tap("escape")
    story = house.playthrough.world.state.story
    story.tasks["boatman_request"] = TaskState.OPEN
    story.regions.discard("post_road")
    house.do(c.Give("wood", 7), c.Give("pumpkin", 12))
    for key, name in (("x", "tasks"), ("m", "map"), ("b", "bag")):
        house.tap(key)
        house.run(1.3)
        yield name
        house.tap("escape")
    gifts = [("carrot_seed", 4), ("tomato_seed", 4), ("sprinkler", 1), (None, 100)]
    house.screen.tell(RewardPanel(house.ctx, gifts, "boatman_request"))
    house.run(1)
    yield "reward"
    house.tap("escape")
    for event in (FellAsleep(0), JourneyBegan(0, "farm", 30)):
        house.screen.transition.note([event])
        house.run(1.2)
        yield type(event).__name__
        house.run(2)


def _trade(house):
    house.begin("sandbox", c.Give("pumpkin", 3))
    house.run(1)
    yield "beside a trader"
    house.tap("e", "k")
    house.run(0.5)
    assert isinstance(house.panel, ShopPanel)
    yield "shop"
    house.tap("c", "right", "right")
    yield "buying"
    house.tap("f", "right")
    yield "selling"
    house.tap("space")
    yield "sold"
    house.tap("escape")
    house.do(c.Give("closet_3"), c.Build(11, 10, "closet_3"), c.OpenChest(11, 10))
    house.run(1.3)
    yield "closet"
    house.tap("escape")
    house.do(c.Teleport("town", 22, 17))
    house.run(1)
    yield "market"
    house.tap("x")
    yield "no tasks"
    house.tap("x", "escape")
    house.choose("pause-to-title")
    yield "unsaved"
