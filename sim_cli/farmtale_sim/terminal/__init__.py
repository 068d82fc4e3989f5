"""What every subcommand shares: its options, and its output as text."""
