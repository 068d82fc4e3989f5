"""Packs whose chains each wait for what the one before did, listed last first."""

from pathlib import Path

LINKS = {
    "flags": (
        'flags.f{n} = ""\n'
        'chains.c{n} = {{ when = [{{ flag = "f{m}" }}], steps = [{{ set_flag = "f{n}" }}] }}\n'
    ),
    "repeating": (
        'flags.f{n} = ""\n'
        'chains.c{n} = {{ when = [{{ flag = "f{m}" }}], steps = [{{ set_flag = "f{n}" }}],'
        ' repeat = "always" }}\n'
    ),
    "chains": 'chains.c{n} = {{ when = [{{ chain_done = "c{m}" }}], steps = [] }}\n',
    "stages": (
        "chains.c{n} = {{ when = [{{ stage = {stage}, through = 999999 }}],"
        " steps = [{{ set_stage = {next_stage} }}] }}\n"
    ),
    "dialogues": (
        "dialogues.d{n}.steps = []\n"
        'chains.c{n} = {{ when = [{{ dialogue_done = "d{m}" }}], steps = [{{ play = "d{n}" }}] }}\n'
    ),
    "jumps": 'dialogues.d{m}.steps = [{{ goto = "d{n}" }}]\n',
}
FIRST = """extend = "classic"
flags.f0 = ""
chains.c0.when = [{ gold = { at_least = 5000 } }]
chains.c0.steps = [{ set_flag = "f0" }, { set_stage = 100 }, { play = "d0" }]
"""


def write_linked(folder: Path, link: str, count: int) -> Path:
    links = (
        LINKS[link].format(n=n, m=n - 1, stage=98 + 2 * n, next_stage=100 + 2 * n)
        for n in range(count, 0, -1)
    )
    last = f"dialogues.d{count if link == 'jumps' else 0}.steps = []\n"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.toml").write_text(FIRST + last + "".join(links))
    return folder
