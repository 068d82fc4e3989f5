"""Holding logs to their baselines and `expect` lines, and explaining any difference."""
