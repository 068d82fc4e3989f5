"""The vocabulary that packs, state and commands share, and the strict reading of plain data."""
