"""Trees, shrubs and flowers."""
