"""Music, ambience, effects and voices."""
