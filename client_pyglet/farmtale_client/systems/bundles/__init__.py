"""Bundles, and what is brought to them."""
