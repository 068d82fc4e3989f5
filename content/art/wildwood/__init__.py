"""The Dark Forest: its rooms and what lives in them."""
