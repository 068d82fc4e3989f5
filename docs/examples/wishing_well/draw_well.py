"""Draws wishing_well/art/well.png: python draw_well.py"""

from pathlib import Path

from PIL import Image

COLOURS = dict(
    zip(
        "abcdepqrsGHIJKABDEz35",
        "3e2234 5f3338 864c3a ab6a3f cc8f4c 66263f 9b3640 c85244 e97e58 484062 6b6686 9491a6 "  # noqa: SIM905
        "bfbbc2 e8dccb 2b3a72 33629f 52abcd 82d0d8 ffe677 33734f 6cab4f".split(),
        strict=True,
    )
)
WELL = """
......pppppppppppppppppppp......
.....pssssssssssssssssssrrp.....
....pssrrsrrrsrrrsrrrsrrrqqp....
....psrrqrrrqrrrqrrrqrrrqrqp....
...psqqqqqqqqqqqqqqqqqqqqqqqp...
...pssrrrsrrrsrrrsrrrsrrrrrqp...
..pssrrrqrrrqrrrqrrrqrrrqrrqqp..
..psrqqqqqqqqqqqqqqqqqqqqqqqqp..
.pssrrsrrrsrrrsrrrsrrrsrrrrrqqp.
.psrrrrqrrrqrrrqrrrqrrrqrrrqrqp.
psqqqqqqqqqqqqqqqqqqqqqqqqqqqqqp
.pppppppppppppppppppppppppppppp.
...abba..................abba...
...acba..................acba...
...adcaaaaaaaaaaaaaaaaaaaadca...
...adcbeeeeeeKJKJKJeeeeedbdcaaa.
...adcbccccccJIJIJIccccccbdcbeea
...adcaaaaaaaaaaKaaaaaaaaadcaaca
...adca.........J........adca.ca
...adca.......aaKaa......adca.aa
...adca......a.....a.....adca...
...adca......aeeedca.....adca...
...adca......aHIIHGa.....adca...
...adca......aeddcba.....adca...
...adcaGGGGGGGaaaaaGGGGGGadca...
..GadcaKKKKJKKKKKJKKKKJKKadcaG..
.GKadcaJGGGGGGGGGGGGGGGGJadcaJG.
GKKaaaaGAAAAAAAAAAAAAAAAGaaaaJIG
GKKKJGAABBBDEBBBBBBBzBBBAAGJJJIG
GKKKJGABBBBBBBBzBBDDBBBBBAGJJIIG
GJKKKJGGBBBBBBBBBBBBBBBBGGJJJIHG
GIJKKKKKGGGGGGGGGGGGGGGGJJJJIIHG
GJIIJKKKKKKJKKKKKJKKKKJJJJIIHHHG
GKJJHIIIIIIIIIIIIIIIIIIIHHHIIIHG
GJJIHKJJJJHKJJJJHJJJIIHJIIHIIHHG
GIIIHJJJIIHJJJIIHJIIIIHIIIHHHHHG
GHHHHHHHHHHHHHHHHHHHHHHHHHHHHHGG
GKJJJJIHKJJJJHJJJJIHJIIIIHIIIHHG
G5JJIIIHJJJIIHJJIIIHIIIIHHIHHH3G
.355HHHHHHHHHHHHHHHHHHHHHHHH353.
..353JJJIHJJ5IIHJIIIIHIIIHH333..
...33GGGGGG353GGGGGGGGGGGGG3....
"""
ICON = """
...pppppppppp...
..pssrsrrsrrqp..
.psrrqrrqrrqrqp.
psqqqqqqqqqqqqqp
.pppppppppppppp.
..ad...K....ca..
..ad..aea...ca..
..ad..aca...ca..
.GadGGGGGGGGcaG.
GKKGABDBBzBAGJIG
GKKKGGGGGGGGJJIG
GIJKKKKKKJJJIIHG
GKJHKJJHJJIHIIHG
GJIHJJIHJIIHIHHG
.GHHHHHHHHHHHHG.
..GGGGGGGGGGGG..
"""

sheet = Image.new("RGBA", (49, 44))
for left, grid in ((0, WELL), (33, ICON)):
    for y, row in enumerate(grid.split()):
        for x, key in enumerate(row):
            if key != ".":
                sheet.putpixel((left + x, y), (*bytes.fromhex(COLOURS[key]), 255))
sheet.save(Path(__file__).parent / "wishing_well/art/well.png")
