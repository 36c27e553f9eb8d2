extends Node2D
## One floor. It tells its fixtures who stands where, and finds the one that the party can use.

const WarrenState := preload("state.gd")
const WarrenFixture := preload("fixtures/fixture.gd")
const WarrenDoor := preload("fixtures/door.gd")
const WarrenMonster := preload("fixtures/monster.gd")
const WarrenSwitch := preload("fixtures/switch.gd")

## As in Warren.
@export var id := ""
## Where the party arrives from above, and from below.
@export var entry := Vector2i.ZERO
@export var exit := Vector2i.ZERO
## Stepping on any of these wins.
@export var goal_cells := PackedVector2Array()
## From how many tiles away a hidden switch is found.
@export var sight := 1

var _state: WarrenState
var _fixtures := {}
var _monsters: Array[WarrenMonster] = []
## For each fixture that bears a weight: 1 for the party, plus 2 for anything else.
var _weights := {}

@onready var ground: TileMapLayer = $Ground


func begin(state: WarrenState) -> void:
	_state = state
	var all: Array[WarrenFixture] = []
	for node: Node in $Doors.get_children() + $Fixtures.get_children():
		if node is WarrenFixture:
			all.append(node)
	for fixture in all:
		fixture.begin(state, ground.tile_set.tile_size.x)
		for cell in fixture.cells():
			_fixtures[cell] = fixture
		if fixture is WarrenMonster:
			_monsters.append(fixture)
	for fixture in all:
		fixture.refresh()
	_weigh()


func advance(delta: float, party_cell: Vector2i) -> void:
	var left := _state.cell
	_state.cell = party_cell
	for monster in _monsters:
		if is_instance_valid(monster):
			monster.roam(delta, can_step, _has_no_monster)
	_weigh()
	if left != party_cell:
		_refresh_round(left)
		_refresh_round(party_cell)
	_look_ahead()


func cell_at(global_point: Vector2) -> Vector2i:
	return ground.local_to_map(ground.to_local(global_point))


func centre_of(cell: Vector2i) -> Vector2:
	return ground.to_global(ground.map_to_local(cell))


## "floor", "wall", "pit", or nothing outside the rooms.
func kind_at(cell: Vector2i) -> String:
	var tile := ground.get_cell_tile_data(cell)
	return str(tile.get_custom_data("kind")) if tile else ""


func fixture_at(cell: Vector2i) -> WarrenFixture:
	return _fixtures[cell] if is_instance_valid(_fixtures.get(cell)) else null


## What the party would use: the fixture in front of it, or else the one underfoot.
func usable(only_underfoot := false) -> WarrenFixture:
	for steps: int in [0] if only_underfoot else [1, 0]:
		var fixture := fixture_at(_state.cell + _state.facing * steps)
		if fixture and fixture.action() != "":
			return fixture
	return null


func can_step(from: Vector2i, to: Vector2i, flies := false) -> bool:
	if kind_at(to) != "floor":
		return flies and kind_at(to) == "pit"
	var door := fixture_at(to) as WarrenDoor
	return door == null or door.lets_in(from)


func _has_no_monster(cell: Vector2i) -> bool:
	for monster in _monsters:
		if is_instance_valid(monster) and monster.cell == cell:
			return false
	return true


func _weigh() -> void:
	var before := _weights
	_weights = {}
	_add_weight(_state.cell, 1)
	for body: Node in get_tree().get_nodes_in_group("warren_weights"):
		if body is Node2D:
			_add_weight(cell_at((body as Node2D).global_position), 2)
	for fixture: Variant in before.merged(_weights):
		var weight: int = _weights.get(fixture, 0)
		if is_instance_valid(fixture) and weight != before.get(fixture, 0):
			fixture.weigh(weight & 1 != 0, weight & 2 != 0)


func _add_weight(cell: Vector2i, weight: int) -> void:
	var fixture := fixture_at(cell)
	if fixture:
		_weights[fixture] = _weights.get(fixture, 0) | weight


func _refresh_round(cell: Vector2i) -> void:
	for y in range(-1, 2):
		for x in range(-1, 2):
			var fixture := fixture_at(cell + Vector2i(x, y))
			if fixture:
				fixture.refresh()


func _look_ahead() -> void:
	for steps in range(1, sight + 1):
		var cell: Vector2i = _state.cell + _state.facing * steps
		var switch := fixture_at(cell) as WarrenSwitch
		if switch:
			switch.notice()
		var door := fixture_at(cell) as WarrenDoor
		if kind_at(cell) == "wall" or (door and (door.is_disguised() or not door.is_open())):
			return
