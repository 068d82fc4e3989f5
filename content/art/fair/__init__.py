"""The festivals: what is put up for them, and the pictures that their contests are played on."""
