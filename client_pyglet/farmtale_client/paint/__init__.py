"""Describing a picture as plain lists of quads, which `gl` then draws."""
