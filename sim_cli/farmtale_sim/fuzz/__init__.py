"""Random play against the laws of the core, and shrinking whatever breaks them."""
