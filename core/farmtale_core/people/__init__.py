"""People: where they stand and walk through the day, and talking to them."""
