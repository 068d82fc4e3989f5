"""From an editor's file to a `Drawing`, from that to a level, and from levels to a pack."""
