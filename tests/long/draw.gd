# Saves a picture of each scene: godot -s draw.gd -- WIDTH HEIGHT MILLISECONDS NAME...
extends SceneTree


func _init():
	var words = OS.get_cmdline_user_args()
	var views = {}
	for name in words.slice(3):
		var view = SubViewport.new()
		view.size = Vector2i(int(words[0]), int(words[1]))
		view.canvas_item_default_texture_filter = Viewport.DEFAULT_CANVAS_ITEM_TEXTURE_FILTER_NEAREST
		view.render_target_update_mode = SubViewport.UPDATE_DISABLED
		view.add_child(load("res://%s.tscn" % name).instantiate())
		root.add_child(view)
		views[name] = view
	await create_timer(int(words[2]) / 1000.0).timeout
	for view in views.values():
		view.render_target_update_mode = SubViewport.UPDATE_ONCE
	await RenderingServer.frame_post_draw
	for name in views:
		views[name].get_texture().get_image().save_png("res://%s.theirs.png" % name)
	quit()
