"""The bundled packs, locales and sprite sheets. Data only."""
