"""The drawing and play of each bundled system that needs its own. `table` lists them."""
