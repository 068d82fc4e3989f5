"""The tide on screen: the water, its birds, its gauge and table, and being swept back."""
