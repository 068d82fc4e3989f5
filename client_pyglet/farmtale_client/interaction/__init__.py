"""From the player's actions out in the world to commands."""
