"""Sharing work among processes."""
