"""Building: furniture that is put down, slept in and broken up again."""
