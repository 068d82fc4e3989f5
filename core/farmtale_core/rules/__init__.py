"""The rules of play: one module per subject, with its commands, events, checks and effects.

Rules never call the story. They emit events, and read flags, doors and abilities.
"""
