"""The board of orders."""
