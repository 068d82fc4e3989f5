"""Containers: chests, and arranging their slots and the bag's as in a panel."""
