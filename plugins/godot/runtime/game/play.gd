extends Node2D
## A whole small game, and an example of how to drive the dungeon from your own.

const WarrenDungeon := preload("../dungeon.gd")
const WarrenParty := preload("party.gd")
const WarrenHud := preload("hud.gd")

@onready var dungeon: WarrenDungeon = $Dungeon
@onready var party: WarrenParty = $Party
@onready var hud: WarrenHud = $Hud
@onready var save_path := "user://warren_%s.json" % dungeon.signature


func _ready() -> void:
	dungeon.happened.connect(func(_fixture: Node2D, message: String) -> void: hud.say(message))
	dungeon.floor_entered.connect(func(_entered: Node2D) -> void: party.camera.reset_smoothing())
	party.camera.reset_smoothing()


func _physics_process(_delta: float) -> void:
	party.set_physics_process(not dungeon.is_won)
	dungeon.face(party.heading)
	party.point(dungeon.state.facing)
	hud.follow(dungeon)


func _unhandled_key_input(event: InputEvent) -> void:
	if not event.is_pressed() or event.is_echo():
		return
	var key := (event as InputEventKey).physical_keycode
	match key:
		KEY_E, KEY_ENTER, KEY_F:
			if not dungeon.use(key == KEY_F):
				hud.say("There is nothing here to use.")
		KEY_Q:
			_drop(0)
		KEY_L:
			dungeon.state.is_luring = not dungeon.state.is_luring
		KEY_F2:
			dungeon.restart()
		KEY_F5:
			hud.say("Saved." if _save() else "The game could not be saved.")
		KEY_F9:
			hud.say("Loaded." if _load() else "There is no saved game of this dungeon.")
		_:
			if key >= KEY_1 and key <= KEY_9:
				_drop(key - KEY_1)


func _drop(index: int) -> void:
	var items := dungeon.droppable()
	if index >= items.size() or not dungeon.drop(items[index]):
		hud.say("Only a heavy item can be put down, and only on an empty hold plate.")


func _save() -> bool:
	var file := FileAccess.open(save_path, FileAccess.WRITE)
	if file == null:
		return false
	file.store_string(JSON.stringify(dungeon.save_game()))
	file.flush()
	return file.get_error() == OK


func _load() -> bool:
	if not FileAccess.file_exists(save_path):
		return false
	return dungeon.load_game(JSON.parse_string(FileAccess.get_file_as_string(save_path)))
