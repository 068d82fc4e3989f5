"""One module per sheet, each with a function `sprites() -> dict[str, Entry]`."""
