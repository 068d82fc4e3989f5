"""The shore and the sea caves on the first day of summer, when the tide goes farthest out."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice

if TYPE_CHECKING:
    from retake import Sitting

VISITS = {
    "low-water": ("shore", 18, 21, 8, 30),
    "deep-cave": ("cave_deep", 11, 8, 8, 45),
    "cave": ("cave_gallery", 12, 8, 9, 0),
    "causeway": ("shore", 9, 12, 11, 10),
    "flood": ("shore", 25, 14, 12, 20),
}


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(
        Start(PackChoice("island", {"rain.percent.summer": 0}), "farm", debug=True)
    )
    it.pass_first_lessons()
    it.play(it.game)
    it.do(c.AdvanceTime(1), c.SetTime(7, day=1, month=2), c.Teleport("shore", 30, 10))
    it.do(*[c.Move(way, 0, 60) for way in (1, -1) * 8])  # or hints would teach walking
    for name, (level, x, y, hour, minute) in VISITS.items():
        it.do(c.SetTime(hour, minute), c.Teleport(level, x, y), c.Move(0, 1, 1))
        it.run(8)
        yield name
    it.tap("l")
    yield "tide-table"
