"""A terminal for playing by typed commands, and for looking inside the game."""
