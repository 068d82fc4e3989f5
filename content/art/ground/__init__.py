"""The terrains out of doors."""
