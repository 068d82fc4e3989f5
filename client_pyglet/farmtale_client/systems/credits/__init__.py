"""The credits, over a time-lapse of the player's own farm."""
