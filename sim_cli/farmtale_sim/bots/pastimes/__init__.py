"""What the casual bot does besides its field: one new thing after another."""
