"""The Dark Forest: a stealth expedition, played in stages while the calendar is held."""
