"""Books on screen: the shelf, and news of a chapter."""
