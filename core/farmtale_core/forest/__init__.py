"""The Dark Forest: a stealth expedition, played in stages while the calendar is held.

Only `commands`, `events` and `hooks` load with the game. The rest loads when it is first needed.
"""
