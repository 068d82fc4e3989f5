"""The farm's animals, each put together from the parts in grids/island_KIND.txt."""
