"""Caves: levels whose rocks and ore change daily."""
