"""For those who make the game: watching logs, the console, the viewer and reloading packs."""
