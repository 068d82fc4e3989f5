"""Farmtale without a screen: replays, tools for content, and the balance lab."""
