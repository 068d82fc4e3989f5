"""How a pack looks and sounds, as the window and the CLI both read it. No rule depends on this."""
