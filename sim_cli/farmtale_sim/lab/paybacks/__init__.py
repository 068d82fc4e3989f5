"""Whether each investment repays its cost, found by playing farms with it and without it."""
