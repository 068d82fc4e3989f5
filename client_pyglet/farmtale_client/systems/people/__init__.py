"""People on screen, and at their doors."""
