extends Node

signal game_loaded
signal requested_view_change(view)

var state
var configuration = {"design_theme": null}
var current_scene = ""
var current_view = ""
var target_view = ""
var current_location = ""
var game_started = false


func change_scene(path):
	if path != current_scene:
		current_scene = path
		get_tree().change_scene_to(ResourceLoader.load(path))


func reset():
	for item in Inventory.get_items():
		Inventory.remove_item(item)
	current_location = ""


func save(slot):
	state.current_scene = current_scene
	state.target_view = current_view
	state.target_location = current_location
	state.inventory_items = Inventory.get_items()
	ResourceSaver.save("user://save_%d.tres" % slot, state)


func load(slot):
	reset()
	state = ResourceLoader.load("user://save_%d.tres" % slot, "", true)
	for item in state.inventory_items:
		Inventory.add_item(item, true)
	current_location = state.target_location
	target_view = state.target_view
	emit_signal("requested_view_change", target_view)
	change_scene(state.current_scene)
	emit_signal("game_loaded")
