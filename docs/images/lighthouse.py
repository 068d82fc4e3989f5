"""The gallery's pictures of the lighthouse, before and after it is mended."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from farmyard import DRY_SPRING

from farmtale_client.session.playthrough import Playthrough, Start
from farmtale_core import commands as c
from farmtale_core.storage.logs import PackChoice

if TYPE_CHECKING:
    from retake import Sitting


def scenes(it: "Sitting") -> Iterator[str]:
    it.close()
    it.game = Playthrough(Start(PackChoice("island", DRY_SPRING), "farm", debug=True))
    it.pass_first_lessons()
    it.play(it.game)
    it.do(*[c.Move(way, 0, 60, run=True) for way in (1, -1) * 8])  # or hints would teach walking
    it.do(c.SetFlag("floor_1_mended"), c.SetFlag("floor_2_mended"))
    it.visit("lighthouse_3", 7, 8, hour=11, month=1)
    yield "lighthouse-derelict"
    it.do(c.SetFlag("floor_3_mended"))
    it.run(3)
    yield "lighthouse-mended"
    it.do(c.SetFlag("floor_4_mended"), c.SetFlag("floor_5_mended"))
    it.visit("farm", 47, 8, hour=21, month=1)
    it.do(c.Move(0, -1, 1))
    it.run(0.2)
    yield "lighthouse"
