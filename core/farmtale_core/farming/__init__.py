"""Farming: plots, the crops that grow in them, and the brush that stands in their way."""
