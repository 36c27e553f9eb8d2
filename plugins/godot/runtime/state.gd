extends RefCounted
## All that play changes, on every floor. Its facts are plain text, so that it can be saved as JSON.

signal happened(fixture: Node2D, message: String)
signal stairs_taken(step: int)

var heavy_items := PackedStringArray()
var consumed_items := PackedStringArray()

var floor_index := 0
var cell := Vector2i.ZERO
var facing := Vector2i.DOWN
var is_luring := false
var loot := 0
## An item is listed once for each that is carried.
var items := PackedStringArray()
var facts := {}


func spend(item: String) -> void:
	items.remove_at(items.find(item))


func to_data() -> Dictionary:
	return {
		"floor": floor_index,
		"cell": [cell.x, cell.y],
		"facing": [facing.x, facing.y],
		"luring": is_luring,
		"loot": loot,
		"items": Array(items),
		"facts": facts.duplicate(),
	}


## Returns false, and changes nothing, unless the data has the shape that to_data() gives.
func from_data(data: Dictionary) -> bool:
	if not (
		_is_number(data.get("floor"))
		and _is_pair(data.get("cell"))
		and _is_pair(data.get("facing"))
		and data.get("luring") is bool
		and _is_number(data.get("loot"))
		and _is_texts(data.get("items"))
		and data.get("facts") is Dictionary
		and _is_texts(data["facts"].values())
	):
		return false
	floor_index = int(data["floor"])
	cell = Vector2i(int(data["cell"][0]), int(data["cell"][1]))
	facing = Vector2i(int(data["facing"][0]), int(data["facing"][1]))
	is_luring = data["luring"]
	loot = int(data["loot"])
	items = PackedStringArray(data["items"])
	facts = data["facts"].duplicate()
	return true


func _is_number(value: Variant) -> bool:
	return value is int or value is float


func _is_pair(value: Variant) -> bool:
	return value is Array and value.size() == 2 and value.all(_is_number)


func _is_texts(value: Variant) -> bool:
	return value is Array and value.all(func(each: Variant) -> bool: return each is String)
