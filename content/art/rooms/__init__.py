"""The insides of houses: floors, walls and what stands in them."""
