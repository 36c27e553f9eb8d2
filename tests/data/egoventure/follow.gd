# Plays the games in games.json. Each step clicks a pixel of one side, and says how things must stand afterwards.
extends SceneTree

const CORNERS = {"front": Vector2(0, -1), "right": Vector2(1, 0), "back": Vector2(0, 1), "left": Vector2(-1, 0)}
const PATIENCE_MSEC = 20000

var ego
var inventory
var window: Vector2
var place = ""
var failed = false
var is_loading = false


func _initialize():
	yield(self, "idle_frame")
	ego = root.get_node("EgoVenture")
	inventory = root.get_node("Inventory")
	window = Vector2(ProjectSettings.get("display/window/size/width"), ProjectSettings.get("display/window/size/height"))
	ego.connect("game_loaded", self, "set", ["is_loading", false])
	var file = File.new()
	file.open("res://games.json", File.READ)
	for game in parse_json(file.get_as_text()):
		yield(play(game), "completed")
	quit(1 if failed else 0)


func play(game):
	place = game.folder
	ego.reset()
	ego.state = ego.state.get_script().new()
	ego.change_scene("res://%s/start.tscn" % game.folder)
	yield(arrive(game.first_scene), "completed")
	for index in game.steps.size():
		if failed:
			return
		var step = game.steps[index]
		place = "%s, step %d" % [game.folder, index]
		click(step)
		yield(arrive(step.scene), "completed")
		check(step)
		if step.saves:
			place += ", loaded"
			ego.save(1)
			ego.state = ego.state.get_script().new()
			is_loading = true
			ego.load(1)
			yield(arrive(step.scene), "completed")
			check(step)
	expect("won", current_scene.dungeon.is_won(), game.wins)
	if not failed:
		print("PLAYED ", game.folder)


func arrive(scene):
	var deadline = OS.get_ticks_msec() + PATIENCE_MSEC
	yield(self, "idle_frame")
	while (is_loading or current_scene == null or current_scene.filename != scene) and OS.get_ticks_msec() < deadline:
		yield(self, "idle_frame")
	# Time for a move that must not happen.
	yield(self, "idle_frame")
	yield(self, "idle_frame")
	expect("scene", current_scene.filename, scene)


func click(step):
	var room = current_scene.get_node("Room")
	for _turn in 4:
		if room.current_view != step.side:
			room.get_node("Camera/Right").emit_signal("pressed")
	for holder in inventory._inventory_items:
		if holder.item.title == step.item:
			inventory.selected_item = holder
	var pixel = CORNERS[step.side] * window + Vector2(step.x, step.y)
	var topmost = null
	for child in current_scene.get_children():
		if child is TextureButton and child.visible and child.get_rect().has_point(pixel):
			topmost = child
	if expect("a hotspot under the pointer", topmost != null, true):
		topmost.emit_signal("pressed")


func check(step):
	if inventory.selected_item != null:
		inventory.release_item()
	var room = current_scene.get_node("Room")
	expect("view", room.current_view, step.view)
	expect("picture", room.get(step.view + "_texture").get_size(), window)
	expect("location", "res://scenes/" + ego.current_location, step.scene.get_base_dir())
	if ResourceLoader.exists("res://addons/egoventure/resources/cache_map.gd"):
		expect("in the cache map", load("res://cache_map.tres").map.has(step.scene), true)
	var titles = []
	for item in inventory.get_items():
		titles.append(item.title)
	titles.sort()
	step.carried.sort()
	expect("inventory", titles, step.carried)
	for gate in step.gates.size():
		expect("door %d" % gate, current_scene.dungeon.pose_of_gate(gate), step.gates[gate])
	for child in current_scene.get_children():
		if child is Sprite:
			var kind = "gate" if child.has_meta("gate") else "fixture"
			var pose = step[kind + "s"][child.get_meta(kind)]
			if pose != "":
				expect(child.name, child.visible, child.get_meta("pose") == pose)


func expect(what, found, wanted) -> bool:
	if found != wanted:
		print("WRONG in %s: %s is %s, not %s" % [place, what, found, wanted])
		failed = true
	return found == wanted
