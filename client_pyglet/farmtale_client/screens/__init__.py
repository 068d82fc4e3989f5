"""Whole screens. The window shows one at a time."""
