"""Shipping on screen: the crate, and the day's takings."""
