"""The window and OpenGL: the only modules that import pyglet."""
