"""The portrait of Wuning's pencil: a page's margin, with a note, a doodle and the pencil itself."""

from art.easel import Easel
from art.entry import Entry, still
from art.pixels import Sprite

SIZE = 48
PRINT = ((3, 8, 13), (3, 6, 11), (3, 10, 14), (3, 5, 9), (3, 9, 14), (3, 7, 12), (3, 11, 14))
"""Where the words of each printed line begin and end."""


def portrait() -> Sprite:
    easel = Easel(SIZE, SIZE)
    easel.block(-2, 3, 48, 48, "1234")
    easel.rect(0, 2, 43, 46, "b")
    easel.rect(0, 3, 42, 45, "n")
    easel.rect(0, 1, 40, 47, "b")
    easel.rect(0, 2, 39, 46, "W")
    easel.rect(0, 2, 2, 46, "K")
    easel.rect(38, 2, 1, 46, "K")
    for row, (start, gap, end) in enumerate(PRINT):
        easel.rect(start, 8 + row * 5, gap - start, 2, "J")
        easel.rect(gap + 1, 8 + row * 5, end - gap, 2, "J")
    easel.line("3,21! 14,21!", "r")
    easel.line("16,17! 17,17! 17,22! 16,22!", "r")
    for y, end in ((8, 35), (14, 31)):
        loops = " ".join(
            f"{x},{y + (2, -1, 1, 0, 2, -2)[n % 6]}!" for n, x in enumerate(range(19, end, 2))
        )
        easel.line(loops, "H")
    easel.form("20,25! 27,27! 19,39!", "pwxy", 1)
    easel.line("24,25! 23,20! / 25,25! 27,20! / 26,26! 30,23!", "4")
    easel.form("28,36! 42,19! 47,23! 33,40!", "bxyz", 1)
    easel.form("40,21! 43,17! 48,21! 45,25!", "pXRY", 1)
    easel.form("28,36! 33,40! 25,45!", "bfgg", 1)
    easel.rect(26, 42, 2, 2, "G")
    return easel.art


def sprites() -> dict[str, Entry]:
    return {"portrait.margin.neutral": still(portrait())}
