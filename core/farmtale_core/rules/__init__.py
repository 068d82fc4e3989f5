"""The kernel of the rules: time, goods, places and energy, and what a system is made of.

Rules never call the story. They emit events, and read flags, doors and abilities.
"""
