"""Crafting on screen: machines, and the recipes."""
