"""What the client asks of the platform that it runs on: a desktop, or a browser."""
