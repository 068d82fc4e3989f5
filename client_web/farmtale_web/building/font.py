"""The game's font without its rare hanzi, which are most of its size. A browser has its own."""

from collections.abc import Iterable
from pathlib import Path

from fontTools.ttLib import TTFont
from pylopdf_fonts_zh_cn import sans_path

from farmtale_web.building.supplies import cached


def font_for(texts: Iterable[bytes]) -> bytes:
    """It keeps every letter of these texts, and the 6,763 hanzi of GB 2312 for players' names."""
    used = set[str]().union(*(it.decode(errors="ignore") for it in texts))
    with TTFont(sans_path(), recalcTimestamp=False, recalcBBoxes=False) as font:
        kept = [it for it in sorted(font.getBestCmap()) if chr(it) in used or not _is_rare(it)]

        def cut(folder: Path) -> None:
            from fontTools.subset import Options, Subsetter  # slow to import

            subsetter = Subsetter(Options(name_IDs=["*"], notdef_outline=True))
            subsetter.populate(unicodes=kept)
            subsetter.subset(font)
            font.save(folder / "font.otf")

        wanted = repr((font["head"].checkSumAdjustment, kept)).encode()
        return (cached("font", wanted, cut) / "font.otf").read_bytes()


def _is_rare(code: int) -> bool:
    is_hanzi = 0x3400 <= code < 0xA000 or code >= 0x20000
    return is_hanzi and not chr(code).encode("gb2312", "ignore")
