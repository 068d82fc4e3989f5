"""A dialogue on screen: the stage, the typed line, its choices and its history."""
