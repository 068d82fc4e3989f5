"""Making the site, on the builder's own computer."""
