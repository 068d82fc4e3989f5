"""The almanac: a calendar of whatever the other systems expect."""
