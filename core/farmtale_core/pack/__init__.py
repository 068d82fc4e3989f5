"""Frozen definitions of everything a pack holds, and their validation."""
