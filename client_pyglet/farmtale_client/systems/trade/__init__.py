"""Trade on screen: the shop, its keepers, and what things sell for."""
