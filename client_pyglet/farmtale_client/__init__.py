"""The game in a window: it draws the state, plays events, and turns input into commands."""
