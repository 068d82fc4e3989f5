"""What is always on screen during play, one widget to a module."""
