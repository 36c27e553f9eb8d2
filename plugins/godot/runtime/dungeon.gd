extends Node2D
## Plays the dungeon, one floor at a time. Give it a party, and call face(), use() and drop() from your controls.

signal happened(fixture: Node2D, message: String)
signal floor_entered(entered: Node2D)
signal won

const WarrenState := preload("state.gd")
const WarrenFloor := preload("floor.gd")
const WarrenPlate := preload("fixtures/plate.gd")

## Its origin is where the party stands. The dungeon moves it at the start, on stairs and on loading.
@export var party: Node2D
@export var floors: Array[PackedScene] = []
@export var heavy_items := PackedStringArray()
@export var consumed_items := PackedStringArray()
## Tells this dungeon's saved games from those of another.
@export var signature := ""

var state: WarrenState
var current_floor: WarrenFloor
var is_won := false


func _ready() -> void:
	restart()


func _physics_process(delta: float) -> void:
	if not is_instance_valid(party):
		return
	current_floor.advance(delta, current_floor.cell_at(party.global_position))
	if not is_won and current_floor.goal_cells.has(Vector2(state.cell)):
		is_won = true
		won.emit()


func restart() -> void:
	_adopt(WarrenState.new())
	_open_floor()
	_arrive(current_floor.entry)


## Turns the party to the nearest of the four ways. An exact diagonal keeps the way it faces, if that is part of it.
func face(direction: Vector2) -> void:
	if direction.is_zero_approx() or direction.dot(Vector2(state.facing)) >= maxf(absf(direction.x), absf(direction.y)):
		return
	var axis := Vector2.RIGHT if absf(direction.x) > absf(direction.y) else Vector2.DOWN
	state.facing = Vector2i((direction * axis).sign())


## What use() would do now, or nothing.
func action() -> String:
	var fixture := current_floor.usable()
	return fixture.action() if fixture else ""


## Why the door, socket or switch in front is of no use now, or nothing.
func refusal() -> String:
	var fixture := current_floor.fixture_at(state.cell + state.facing)
	return fixture.refusal() if fixture else ""


func use(only_underfoot := false) -> bool:
	var fixture := current_floor.usable(only_underfoot)
	if fixture == null:
		return false
	fixture.use()
	return true


## The carried items that the hold plate underfoot would take.
func droppable() -> PackedStringArray:
	var plate := current_floor.fixture_at(state.cell) as WarrenPlate
	var found := PackedStringArray()
	for item in heavy_items:
		if plate and plate.takes(item):
			found.append(item)
	return found


func drop(item: String) -> bool:
	if not droppable().has(item):
		return false
	(current_floor.fixture_at(state.cell) as WarrenPlate).put(item)
	return true


## It holds nothing that JSON cannot.
func save_game() -> Dictionary:
	return state.to_data().merged({"dungeon": signature})


## Returns false, and changes nothing, if the data is not a saved game of this dungeon.
func load_game(data: Variant) -> bool:
	var loaded := WarrenState.new()
	if not (data is Dictionary and str(data.get("dungeon")) == signature and loaded.from_data(data)):
		return false
	if loaded.floor_index < 0 or loaded.floor_index >= floors.size():
		return false
	_adopt(loaded)
	_open_floor()
	_arrive(state.cell)
	return true


func _adopt(fresh: WarrenState) -> void:
	state = fresh
	state.heavy_items = heavy_items
	state.consumed_items = consumed_items
	state.happened.connect(_relay)
	state.stairs_taken.connect(_take_stairs)
	is_won = false


func _relay(fixture: Node2D, message: String) -> void:
	happened.emit(fixture, message)


func _take_stairs(step: int) -> void:
	state.floor_index += step
	_open_floor()
	_arrive(current_floor.entry if step > 0 else current_floor.exit)


func _open_floor() -> void:
	if current_floor:
		remove_child(current_floor)
		current_floor.queue_free()
	current_floor = floors[state.floor_index].instantiate() as WarrenFloor
	add_child(current_floor)
	move_child(current_floor, 0)


func _arrive(cell: Vector2i) -> void:
	state.cell = cell
	if is_instance_valid(party):
		party.global_position = current_floor.centre_of(cell)
		party.reset_physics_interpolation()
	current_floor.begin(state)
	floor_entered.emit(current_floor)
