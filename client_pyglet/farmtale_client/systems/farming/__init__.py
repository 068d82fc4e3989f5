"""Farming on screen: soil, crops, their labels, and help with the hoe and the can."""
