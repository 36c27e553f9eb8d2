extends TextureButton

signal item_used(item)

export(Array, Resource) var valid_inventory_items = []


func _ready():
	connect("pressed", self, "_on_pressed")


func _on_pressed():
	if Inventory.selected_item != null and Inventory.selected_item.item in valid_inventory_items:
		emit_signal("item_used", Inventory.selected_item.item)
