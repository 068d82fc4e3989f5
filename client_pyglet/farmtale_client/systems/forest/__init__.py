"""The Dark Forest on screen, drawn from the player's view and events alone."""
