"""Which of a pack's files are published: those that the game reads, and their legal notices."""

import glob
import re
from pathlib import Path

from farmtale_core.storage.finding import find_files
from farmtale_core.storage.packs import files_in, rule_files, script_files

NOTICE = re.compile(
    r"(.*/)?(licen[cs]es/[^/].*|(licen[cs]e|copying|notice|credits|ofl)"
    r"([-._](apache|bsd|cc|[al]?gpl|lesser|mit|mpl|ofl|unicode)[\w.-]*)?(\.(txt|md|rst))?)",
    re.IGNORECASE,
)
"""Of a whole path, such as `LICENSE-MIT`, `locales/ru/OFL.txt` or `LICENSES/CC0-1.0.txt`."""
_READ = (
    *("art/*.png", "art/*.toml", "looks/*.toml", "sound/**/*.wav"),
    *("sound/instruments.toml", "sound/effects/*.toml", "sound/tunes/*.toml"),
    *("locales/**/*.ftl", "locales/**/*.[ot]t[fc]"),
)
_NOTICES_IN = ("*", "licen[cs]es/*", "art/*", "sound/**/*", "locales/**/*")


def published_files(pack: Path) -> list[Path]:
    found = (it for pattern in _NOTICES_IN for it in find_files(pack, pattern, stay_inside=True))
    paths = (it.relative_to(pack).as_posix() for it in found if not it.is_dir())
    patterns = *_READ, *(glob.escape(it) for it in paths if NOTICE.fullmatch(it))
    others = (file for pattern in patterns for file in files_in(pack, pattern))
    return [*rule_files(pack), *script_files(pack), *others]
