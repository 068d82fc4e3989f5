"""One module per command: its options and its output. The work is done elsewhere."""
