"""Numbers, and lists of them, as spreadsheets in any country write them. Doubt is an error."""

import re
from decimal import Decimal

from farmtale_core import BadInput
from farmtale_core.api.data import shown

LIST_ADVICE = "type the list in brackets, such as [10, 20, 30], which no spreadsheet changes"
_LONGEST = 40
_DATE = re.compile(r"\d+([/.-])\d+\1\d+.*|\d+[/:-]\d+.*|\d+[-. ]+[^\W\d]{3}.*|[^\W\d]{3}[- ]\d+")
_PLAIN = re.compile(r"[0-9]+([.,][0-9]*)?|[.,][0-9]+")
_GROUPED = re.compile(r"([1-9]\d{0,2}([., '’])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?")


def number(text: str) -> int | float:
    digits = re.sub(r"\s", " ", text).replace("−", "-")
    sign, digits = (digits[0], digits[1:]) if digits.startswith(("+", "-")) else ("", digits)
    if len(digits) > _LONGEST:
        raise BadInput(f"expected a number, not {shown(text)}")
    if found := re.fullmatch(r"([1-9]\d{0,2})[.,](\d{3})", digits):
        whole, small = found[1] + found[2], f"{found[1]}.{found[2]}".rstrip("0").rstrip(".")
        raise BadInput(
            f"{text!r} may mean {whole} or {small}; write it with no thousands separator "
            "and at most two decimals"
        )
    if _PLAIN.fullmatch(digits):
        digits = digits.replace(",", ".")
    elif found := _GROUPED.fullmatch(digits):
        digits = f"{found[1].replace(found[2], '')}.{found[3] or 0}"
    elif re.fullmatch(r"[\d.,]+e[+-]?\d+", digits, re.IGNORECASE):
        raise BadInput(f"{text!r} may have lost digits; format the cell to show them all")
    elif _DATE.fullmatch(digits):
        raise BadInput(f"expected a number, but {text!r} looks like a date; format it as a number")
    else:
        raise BadInput(f"expected a number, not {shown(text)}")
    exact = Decimal(sign + digits)
    return int(exact) if exact == exact.to_integral_value() else float(exact)


def check_list(text: str) -> None:
    """Refuse a list of numbers that a spreadsheet may have taken for something else."""
    if _DATE.fullmatch(text):
        raise BadInput(f"{shown(text)} looks like a list turned into a date; {LIST_ADVICE}")
    if re.fullmatch(r"\d+[.,]\d+|\d{4,}", text):
        raise BadInput(f"{shown(text)} may be a list turned into one number; {LIST_ADVICE}")
    if re.search(r"[, ]0\d", text) or (re.search(r"\d,\d", text) and re.search(r"[; ]", text)):
        raise BadInput(f"the commas in {shown(text)} may be part of its numbers; {LIST_ADVICE}")
