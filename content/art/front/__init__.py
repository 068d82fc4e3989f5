"""The title screen and the world map."""
