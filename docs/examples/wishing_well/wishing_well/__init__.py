"""A wishing well: throw gold in, and some time later a gift comes up."""
