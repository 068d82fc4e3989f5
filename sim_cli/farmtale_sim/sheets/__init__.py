"""A pack's tables as spreadsheets: written out, compared cell by cell, and read back as edits."""
