"""A game together with its log: going back, seeking, and playing it slowly."""
