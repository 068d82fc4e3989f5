"""Players that are programs. They send the commands a person would, and pay for them alike."""
