"""Trade: shops, their keepers and prices."""
