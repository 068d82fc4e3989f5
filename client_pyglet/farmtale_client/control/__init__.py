"""From keys and buttons to commands. Nothing here draws or needs a window."""
