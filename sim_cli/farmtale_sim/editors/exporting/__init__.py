"""From a level to a picture, or to a `Plan` and from that to either editor's files."""
