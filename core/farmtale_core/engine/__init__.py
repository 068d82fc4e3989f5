"""The engine: runs a pack's systems as one game, and turns that game into data and back."""
