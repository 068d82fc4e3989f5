"""How each kind of conversion is carried out. A new kind is one `Job`, and one line in `table`."""
