"""The orchard on screen: fruit trees, and when they bear."""
