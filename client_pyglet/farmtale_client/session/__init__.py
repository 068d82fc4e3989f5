"""One game from its start to its close, with its save and its logs. Nothing here draws."""
