"""Festivals: their tunes and dates, and the screen on which contests are played."""
