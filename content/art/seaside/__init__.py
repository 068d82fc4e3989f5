"""The shore, its islet and the sea caves."""
