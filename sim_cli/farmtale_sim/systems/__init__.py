"""What the CLI knows of each bundled system beyond its `System` record. None is required."""
