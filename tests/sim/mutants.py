"""Feeding the program mutated logs, baselines, packs and saves. Only clean errors may come back."""

import json
import re
import shutil
import traceback
from collections import Counter
from random import Random

from farmtale_core.storage.packs import BUNDLED
from farmtale_core.storage.saves.format import FORMAT, checksum
from farmtale_core.storage.saves.journal import sealed
from tests.core.play import OVERLAY

PLAY = """{"farmtale": 1, "pack": "pack", "scenario": "t_start", "debug": true, "set": {}}
{"cmd": "give", "item": "t_bean_seed", "count": 3}
{"cmd": "hoe", "x": 5, "y": 4}
{"cmd": "sow", "x": 5, "y": 4, "item": "t_bean_seed"}
{"cmd": "water", "x": 5, "y": 4}
{"cmd": "drop", "item": "t_bean_seed"}
{"cmd": "move", "dx": -1, "dy": 0, "ticks": 20, "run": true}
{"expect": {"items": {"hoe": 1}, "plots": [{"x": 5}], "refused": null}}
{"cmd": "talk", "npc": "t_elder"}
{"cmd": "next"}
{"cmd": "choose", "option": 0}
{"back": 1}
"""
MORE = """{"farmtale": 1}
{"cmd": "choose", "option": 3}
{"cmd": "skip"}
{"cmd": "advance_time", "days": 1}
"""
_TOKEN = re.compile(rb'"[^"\n]*"|-?\d+|true|false|null|\[[^][{}]*\]|\{[^{}]*\}')
_ODD = rb"""0 1 -1 2 99 1.5 1e999 999999999999999999999 true null
"" "x" "../x" "\u0000" "\ud800" [] [[]] [0,0] {} {"a":1}""".split()


def mutated(content, dice):
    """Mostly one value swapped for another, which gets past the syntax to the checks behind it."""
    tokens, lines = list(_TOKEN.finditer(content)), content.splitlines(keepends=True)
    at, line = dice.randrange(len(content)), dice.randrange(len(lines))
    match dice.randrange(12) if tokens else 0:
        case 0:
            return content[:at]
        case 1:
            return content[:at] + bytes([dice.randrange(256)]) + content[at + 1 :]
        case 2:
            return b"".join(lines[:line] + lines[line + 1 :])
        case 3:
            return b"".join([*lines[:line], dice.choice(lines), *lines[line:]])
    token = dice.choice(tokens)
    alike = [it[0] for it in tokens if it[0][:1].isdigit() == token[0][:1].isdigit()]
    return (
        content[: token.start()] + dice.choice(dice.choice([_ODD, alike])) + content[token.end() :]
    )


def with_checksums(name, content):
    """Sealed anew, or no mutation would get past a save's first check."""
    if name.endswith(".jsonl"):
        lines = content.decode(errors="replace").splitlines(keepends=True)
        lines = [line for line in lines if not line.startswith("# ")]
        return sealed(lines[:2]) + b"".join(sealed([line]) for line in lines[2:])
    try:
        data = json.loads(content)
        body = json.dumps(data["save"], sort_keys=True, separators=(",", ":"))
        return json.dumps(data | {"sha256": checksum(FORMAT, body)}).encode()
    except (ValueError, KeyError, TypeError):
        return content


def feed(sim, folder, reader, rounds, seed):
    """Returns the count of each exit code, and what escaped, if anything did."""
    pack, log, slot, more = (folder / it for it in ("pack", "play.jsonl", "slot", "more.jsonl"))
    shutil.copytree(OVERLAY, pack)
    log.write_text(PLAY)
    more.write_text(MORE)
    assert sim("run", log, "--save", slot).exit_code == 0
    out, custom = folder / "out" / "out.jsonl", ("--pack", pack)
    if reader == "log":
        files, calls = [log], [("run", log), ("run", log, "--laws")]
    elif reader == "baseline":
        assert sim("replay", log, "--approve").exit_code == 0
        files, calls = (
            [log.with_suffix(".baseline")],
            [("replay", log), ("replay", log, "--approve")],
        )
    elif reader == "pack":
        base = shutil.copytree(BUNDLED / "classic", folder / "base", ignore=lambda *_: ["art"])
        own = pack / "pack.toml"
        own.write_text(own.read_text().replace('"classic"', '"../base"'))
        files = sorted([*pack.rglob("*.toml"), *base.glob("*.toml"), *base.glob("story/*.toml")])
        calls = [("run", log), ("run", more, "--load", slot, *custom)]
    else:
        files = [slot / "snapshot.json", slot / "snapshot.json", slot / "journal-0001.jsonl"]
        calls = [
            ("saves", "list", folder),
            ("saves", "mornings", slot, *custom),
            ("saves", "export", slot, out, *custom),
            ("run", more, "--load", slot, *custom),
            ("run", more, "--load", slot, *custom, "--set", "energy.max=9"),
        ]
    dice, codes, escaped = Random(f"{reader}/{seed}"), Counter(), {}
    for number in range(rounds):
        file = dice.choice(files)
        content = mutated(whole := file.read_bytes(), dice)
        file.write_bytes(with_checksums(file.name, content) if reader == "save" else content)
        call = dice.choice(calls)
        try:
            result = sim(*call)
        except Exception:
            trace = traceback.format_exc(-3)
            escaped.setdefault(
                trace.split("File")[-1][:120], f"round {number}, {call[:2]}: {trace}"
            )
        else:
            codes[result.exit_code] += 1
            assert result.exit_code != 2 or "error" in result.output.lower(), result.output
        file.write_bytes(whole)
        shutil.rmtree(out.parent, ignore_errors=True)
    return codes, "\n".join(escaped.values())
