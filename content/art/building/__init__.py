"""What all buildings are made of. Each is drawn twice: as it is, and under snow."""
