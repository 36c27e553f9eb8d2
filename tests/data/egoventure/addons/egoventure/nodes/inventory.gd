extends Node

# Whatever holds the item in hand, as its `item`.
var selected_item = null

var _inventory_items = []


func enable():
	pass


func add_item(item, _skip_show = false, allow_duplicate = false):
	if allow_duplicate or not item in get_items():
		_inventory_items.append({"item": item})


func remove_item(item):
	_inventory_items.remove(get_items().find(item))


func release_item():
	selected_item = null


func get_items():
	var items = []
	for holder in _inventory_items:
		items.append(holder.item)
	return items
