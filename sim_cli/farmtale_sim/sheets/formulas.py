"""Keeping text in a CSV file from being run as a formula by the spreadsheet that opens it."""

import re

_RISKY = re.compile(r"\s*[=+\-@']|[\t\r]")
"""Text that a spreadsheet would run, or that begins like the escape itself."""


def escape_formula(text: str) -> str:
    return f"'{text}" if _RISKY.match(text) else text


def unescape_formula(text: str) -> str:
    return text[1:] if text.startswith("'") and _RISKY.match(text, 1) else text
