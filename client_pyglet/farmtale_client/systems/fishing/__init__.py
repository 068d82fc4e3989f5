"""Fishing on screen: the tackle in the world, the gauge, the pots and the collection."""
