"""Tools for whoever writes a pack: checking it, and looking into its story."""
