"""What people type: commands in short form, and the `:commands` of both consoles."""
