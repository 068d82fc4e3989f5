"""The layers that show a level and all that stands in it. Units are art pixels, y down."""
