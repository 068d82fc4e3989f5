"""Full-screen backgrounds for staged scenes."""
