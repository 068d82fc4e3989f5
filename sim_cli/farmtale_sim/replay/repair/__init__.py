"""`replay --repair`: new walking and waiting between the same deeds."""
