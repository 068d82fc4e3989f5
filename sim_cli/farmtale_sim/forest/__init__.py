"""Bots for the Dark Forest, and what their expeditions add up to."""
