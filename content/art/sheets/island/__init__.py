"""The sheets of the island pack."""
