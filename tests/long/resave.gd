# Loads each scene as the game would, checks that every cell has a tile with a picture, and saves
# the scene again from its live nodes, as the editor does.
extends SceneTree


func _init() -> void:
	for path in OS.get_cmdline_user_args():
		var top: Node = load(path).instantiate(PackedScene.GEN_EDIT_STATE_DISABLED)
		var cells := 0
		for layer: TileMapLayer in top.find_children("*", "TileMapLayer"):
			for cell in layer.get_used_cells():
				var source: TileSetAtlasSource = layer.tile_set.get_source(layer.get_cell_source_id(cell))
				var region := source.get_tile_texture_region(layer.get_cell_atlas_coords(cell))
				if not Rect2i(Vector2i.ZERO, source.texture.get_size()).encloses(region):
					push_error("%s: %s has no picture at %s" % [path, layer.name, cell])
				cells += 1
		var scene := PackedScene.new()
		if scene.pack(top) != OK or ResourceSaver.save(scene, path.replace(".tscn", "_again.tscn")) != OK:
			push_error("%s was not saved" % path)
		print("cells ", path, " ", cells)
		top.free()
	quit()
