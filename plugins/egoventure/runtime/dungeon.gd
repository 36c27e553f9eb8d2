# The play rules of a Warren dungeon. Gates, fixtures and items are indexes into the lists below, and -1 is none.
# All that changes is kept in one dictionary of the game's state, and so is saved with the game.
extends Resource

enum Latch { SHUT, OPEN, OPEN_FOR_GOOD }

export(String) var state_variable = ""
# Progress made in another layout is not carried over.
export(String) var signature = ""
export(Array) var gates = []
export(Array) var fixtures = []
export(Array, Resource) var items = []
export(Array, int) var consumed_items = []


func is_won() -> bool:
	return _read("won", 0) != 0


func win():
	_write("won", 0, 1)


func is_open(gate: int) -> bool:
	return gate < 0 or _latch(gate) != Latch.SHUT or _read("weights", gate) > 0


func is_disguised(gate: int) -> bool:
	return gate >= 0 and gates[gate].kind == "secret" and _read("revealed", gate) == 0


func reveal(gate: int):
	if is_disguised(gate):
		_write("revealed", gate, 1)


# Taken, pressed, fitted or pulled, or a hold plate with an item on it. A toggle never is.
func is_used(fixture: int) -> bool:
	return _read("used", fixture) != 0


func is_hidden(fixture: int) -> bool:
	return fixtures[fixture].hidden and _read("found", fixture) == 0


func find(fixture: int):
	_write("found", fixture, 1)


func is_hold_plate(fixture: int) -> bool:
	return fixtures[fixture].kind == "plate" and fixtures[fixture].mode == "hold"


func carried(item: int) -> int:
	return _read("carried", item)


func pose_of_gate(gate: int) -> String:
	if is_disguised(gate):
		return "disguised"
	return "open" if is_open(gate) else "shut"


func pose_of_fixture(fixture: int) -> String:
	var what = fixtures[fixture]
	if is_hidden(fixture) or (what.kind == "item" and is_used(fixture)):
		return "absent"
	if what.effect == "toggle" and what.gate >= 0:
		return "idle" if _latch(what.gate) == Latch.SHUT else "used"
	if not is_used(fixture):
		return "idle"
	return "used%d" % (_read("used", fixture) - 1) if is_hold_plate(fixture) else "used"


func unlock(gate: int):
	var key = gates[gate].key
	if _latch(gate) == Latch.SHUT and carried(key) > 0:
		if key in consumed_items:
			_add("carried", key, -1)
		_set_latch(gate, Latch.OPEN_FOR_GOOD)


# With empty hands: takes, presses, pulls, or lifts what lies on a hold plate. False if nothing happens.
func use(fixture: int) -> bool:
	var what = fixtures[fixture]
	if is_hold_plate(fixture):
		return _lift(fixture)
	if is_used(fixture) or what.kind == "item_socket":
		return false
	if what.kind == "switch":
		_work(fixture)
		return true
	_write("used", fixture, 1)
	if what.kind == "plate":
		_set_latch(what.gate, Latch.OPEN_FOR_GOOD)
	elif what.item >= 0:
		_add("carried", what.item, 1)
	return true


# Fits an item into its socket, or drops a heavy one on a hold plate. False if nothing happens.
func put(fixture: int, item: int) -> bool:
	if is_used(fixture) or carried(item) == 0:
		return false
	_add("carried", item, -1)
	if is_hold_plate(fixture):
		_write("used", fixture, item + 1)
		_weigh(fixtures[fixture].gate, 1)
	else:
		_work(fixture)
	return true


# The inventory forgets second copies of an item when a game is loaded, so the state has the last word.
func fill_inventory():
	var held = Inventory.get_items()
	for item in items.size():
		var surplus = held.count(items[item]) - carried(item)
		for _copy in range(surplus):
			Inventory.remove_item(items[item])
		for _copy in range(-surplus):
			Inventory.add_item(items[item], true, true)


func _lift(plate: int) -> bool:
	if not is_used(plate):
		return false
	_add("carried", _read("used", plate) - 1, 1)
	_write("used", plate, 0)
	_weigh(fixtures[plate].gate, -1)
	return true


func _work(fixture: int):
	var what = fixtures[fixture]
	if what.effect != "toggle":
		_write("used", fixture, 1)
		_set_latch(what.gate, Latch.OPEN if what.effect == "open" else Latch.SHUT)
	elif what.gate >= 0:
		_set_latch(what.gate, Latch.OPEN if _latch(what.gate) == Latch.SHUT else Latch.SHUT)


func _weigh(gate: int, more: int):
	if gate >= 0:
		reveal(gate)
		_add("weights", gate, more)


func _latch(gate: int) -> int:
	return _read("latch", gate, Latch.OPEN if gates[gate].kind in ["plain", "secret"] else Latch.SHUT)


func _set_latch(gate: int, latch: int):
	reveal(gate)
	if gate >= 0 and _latch(gate) != Latch.OPEN_FOR_GOOD:
		_write("latch", gate, latch)


func _state() -> Dictionary:
	var state = EgoVenture.state.get(state_variable)
	if state == null:
		push_error("The game's state class needs: export(Dictionary) var %s = {}" % state_variable)
	elif state.get("signature") == signature:
		return state
	return {"signature": signature}


func _read(what: String, index: int, initial := 0) -> int:
	return _state().get("%s %d" % [what, index], initial)


func _write(what: String, index: int, value: int):
	# EgoVenture's copy of the state for Continue shares the dictionary, so it is never changed in place.
	var state = _state().duplicate()
	state["%s %d" % [what, index]] = value
	EgoVenture.state.set(state_variable, state)


func _add(what: String, index: int, more: int):
	_write(what, index, _read(what, index) + more)
