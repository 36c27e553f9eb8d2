# One scene of a Warren dungeon. It passes clicks to the rules, and shows the hotspots and cut-outs that suit the
# state. The metadata of each child says what it stands for.
extends Node2D

const MESSAGE_SECONDS = 3.0

export(Resource) var dungeon
export(String) var location = ""
export(bool) var is_goal = false

var _message: Label
var _message_timer: Timer


func _enter_tree():
	# Before the room is ready, which is when it preloads from this folder.
	EgoVenture.current_location = location


func _ready():
	_make_message()
	for hotspot in _children_with("role"):
		hotspot.connect("pressed", self, "_on_pressed", [hotspot])
		if hotspot.has_signal("item_used"):
			# Deferred, so that the same click still finds the item in hand and counts only once.
			hotspot.connect("item_used", self, "_on_item_used", [hotspot], CONNECT_DEFERRED)
	$Room.connect("view_changed", self, "_on_view_changed")
	# A game that was saved in this very scene is loaded without changing scene.
	EgoVenture.connect("game_loaded", self, "_refresh")
	_on_view_changed("", $Room.current_view)
	if is_goal:
		_finish()


func _finish():
	var is_news = not dungeon.is_won()
	dungeon.win()
	var core = get_node_or_null("/root/Core")
	if is_news and core != null and core.has_method("on_dungeon_won"):
		# EgoVenture must finish changing to this scene before the game changes it again.
		yield(get_tree(), "idle_frame")
		core.call_deferred("on_dungeon_won", dungeon)
	else:
		_message.text = tr("You have reached the goal.")


func _on_view_changed(_old_view, view):
	for hotspot in _children_with("role"):
		var fixture = hotspot.get_meta("fixture")
		if fixture >= 0 and hotspot.get_meta("side") == view and dungeon.is_hidden(fixture):
			dungeon.find(fixture)
			_say(tr("You find a hidden switch."))
	_refresh()


func _on_pressed(hotspot):
	if Inventory.selected_item != null:
		return
	_tread_on(hotspot.get_meta("plates_before"))
	var gate = hotspot.get_meta("gate")
	match hotspot.get_meta("role"):
		"move":
			dungeon.reveal(gate)
			_tread_on(hotspot.get_meta("plates_beyond"))
			return
		"lock":
			_try_door(gate, get_child(hotspot.get_index() + 1))
		"barred":
			_say(tr("It does not open from this side."))
		"fixture":
			_use(hotspot.get_meta("fixture"))
	_refresh()


func _on_item_used(item, hotspot):
	Inventory.release_item()
	_tread_on(hotspot.get_meta("plates_before"))
	if hotspot.get_meta("role") == "lock":
		dungeon.unlock(hotspot.get_meta("gate"))
	else:
		var fixture = hotspot.get_meta("fixture")
		var was_open = dungeon.is_open(dungeon.fixtures[fixture].gate)
		dungeon.put(fixture, dungeon.items.find(item))
		_tell_of_door(fixture, was_open)
	_refresh()


func _try_door(gate: int, move):
	var key = dungeon.gates[gate].key
	if dungeon.is_open(gate):
		# A plate on the way has opened it.
		move.call_deferred("emit_signal", "pressed")
	elif key >= 0:
		_say(tr("It is locked. Use %s on it.") % tr(dungeon.items[key].title))
	else:
		_say(tr("It is shut."))


func _use(fixture: int):
	var what = dungeon.fixtures[fixture]
	var was_open = dungeon.is_open(what.gate)
	if dungeon.use(fixture):
		if what.kind == "item" and what.item >= 0:
			_say(tr("You take %s.") % tr(dungeon.items[what.item].title))
		_tell_of_door(fixture, was_open)
	elif dungeon.is_hold_plate(fixture):
		_say(tr("It needs something heavy."))
	elif what.item >= 0:
		_say(tr("It takes %s.") % tr(dungeon.items[what.item].title))


func _tell_of_door(fixture: int, was_open: bool):
	if dungeon.is_open(dungeon.fixtures[fixture].gate) != was_open:
		_say(tr("A door shuts.") if was_open else tr("A door opens."))


func _tread_on(plates: Array):
	for plate in plates:
		dungeon.use(plate)


func _refresh():
	dungeon.fill_inventory()
	for cut_out in _children_with("pose"):
		if cut_out.has_meta("gate"):
			cut_out.visible = cut_out.get_meta("pose") == dungeon.pose_of_gate(cut_out.get_meta("gate"))
		else:
			cut_out.visible = cut_out.get_meta("pose") == dungeon.pose_of_fixture(cut_out.get_meta("fixture"))
	for hotspot in _children_with("role"):
		var gate = hotspot.get_meta("gate")
		var fixture = hotspot.get_meta("fixture")
		match hotspot.get_meta("role"):
			"move":
				hotspot.visible = dungeon.is_open(gate)
				hotspot.show_indicator = not dungeon.is_disguised(gate)
			"lock":
				hotspot.visible = not dungeon.is_open(gate)
			"fixture":
				var is_spent = dungeon.is_used(fixture) and not dungeon.is_hold_plate(fixture)
				hotspot.visible = not is_spent and not dungeon.is_hidden(fixture)


func _children_with(key: String) -> Array:
	var found = []
	for child in get_children():
		if child.has_meta(key):
			found.append(child)
	return found


func _make_message():
	_message = Label.new()
	_message.theme = EgoVenture.configuration.design_theme
	_message.align = Label.ALIGN_CENTER
	_message.anchor_top = 0.12
	_message.anchor_right = 1.0
	_message.add_color_override("font_color", Color.white)
	_message.add_color_override("font_color_shadow", Color.black)
	_message_timer = Timer.new()
	_message_timer.one_shot = true
	_message_timer.connect("timeout", _message, "set_text", [""])
	var layer = CanvasLayer.new()
	layer.add_child(_message)
	layer.add_child(_message_timer)
	add_child(layer)


func _say(text: String):
	_message.text = text
	_message_timer.start(MESSAGE_SECONDS)
