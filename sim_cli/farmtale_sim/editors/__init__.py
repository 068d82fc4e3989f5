"""Godot scenes and Tiled maps: reading them, and turning them into levels and back.

`godot` and `tiled` know the file formats. `importing` brings either to one `Drawing` and makes a
level of it; `exporting` lays a level out as one `ExportPlan` and writes it for either.
"""
