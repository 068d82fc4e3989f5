"""What may be written in a pack, for editors and for the manual, made from its definitions."""
