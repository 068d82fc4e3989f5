"""Which systems there are: those that come with the game, and those of other packages."""
