"""Gifts, and the journal of people."""
