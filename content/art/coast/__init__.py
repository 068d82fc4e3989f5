"""Buildings, boats and scenery of the fishing village and Seagull Island."""
