extends CanvasLayer
## Plain labels only, so that names are never read as markup.

const WarrenDungeon := preload("../dungeon.gd")
const MESSAGE_SECONDS := 4.0

var _message_time := 0.0

@onready var _status: Label = $Status
@onready var _message: Label = $Message
@onready var _prompt: Label = $Prompt
@onready var _win: Control = $Win


func _process(delta: float) -> void:
	_message_time = maxf(_message_time - delta, 0.0)
	_message.modulate.a = minf(_message_time, 1.0)


func say(message: String) -> void:
	_message.text = message
	_message_time = MESSAGE_SECONDS


func follow(dungeon: WarrenDungeon) -> void:
	var state := dungeon.state
	_status.text = "%s (floor %d of %d)\nCarrying: %s\nLoot: %d%s" % [
		dungeon.current_floor.id,
		state.floor_index + 1,
		dungeon.floors.size(),
		"nothing" if state.items.is_empty() else ", ".join(state.items),
		state.loot,
		"\nLuring monsters" if state.is_luring else "",
	]
	var offers := PackedStringArray()
	if dungeon.action() != "":
		offers.append("E: " + dungeon.action())
	var droppable := dungeon.droppable()
	for index in mini(droppable.size(), 9):
		offers.append("%s: Put down %s" % ["Q" if index == 0 else str(index + 1), droppable[index]])
	_prompt.text = dungeon.refusal() if offers.is_empty() else "     ".join(offers)
	_win.visible = dungeon.is_won
