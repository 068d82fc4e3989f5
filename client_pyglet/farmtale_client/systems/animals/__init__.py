"""Animals on screen: in the world, and in the list of the herd."""
