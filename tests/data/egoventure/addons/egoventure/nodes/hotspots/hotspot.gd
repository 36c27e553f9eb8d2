extends TextureButton

export(int) var cursor_type = 1
export(String) var target_scene = ""
export(String) var target_view = ""
export(bool) var show_indicator = true


func _init():
	connect("pressed", self, "_on_pressed")


func _on_pressed():
	if Inventory.selected_item == null and target_scene != "":
		_go()


func _go():
	EgoVenture.target_view = target_view
	EgoVenture.change_scene(target_scene)
