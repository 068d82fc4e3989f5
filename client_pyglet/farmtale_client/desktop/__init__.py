"""The desktop's back end: Pillow, threads, pyglet's sound and real files. Its window is in `gl`."""
