"""Tiled maps, as XML (`.tmx`) or JSON (`.tmj`)."""

from farmtale_sim.editors.tiled.model import Map, MapObject, ObjectLayer, TileLayer, Tileset
from farmtale_sim.editors.tiled.reader import read_map, read_tileset

__all__ = ["Map", "MapObject", "ObjectLayer", "TileLayer", "Tileset", "read_map", "read_tileset"]
