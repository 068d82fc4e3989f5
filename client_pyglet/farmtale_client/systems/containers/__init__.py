"""Containers on screen: the bag, and chests."""
