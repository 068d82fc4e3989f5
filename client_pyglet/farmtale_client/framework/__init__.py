"""What every part of the client is handed, and what panels and systems derive from."""
