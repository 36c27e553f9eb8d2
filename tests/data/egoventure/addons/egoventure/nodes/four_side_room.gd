extends Node2D

signal view_changed(old_view, new_view)

const VIEWS = ["front", "right", "back", "left"]

export(Texture) var front_texture
export(Texture) var right_texture
export(Texture) var back_texture
export(Texture) var left_texture

var current_view = ""


func _ready():
	_show(EgoVenture.target_view)
	EgoVenture.connect("requested_view_change", self, "_show")
	$Camera/Right.connect("pressed", self, "_turn_right")


func _turn_right():
	_show(VIEWS[(VIEWS.find(current_view) + 1) % 4])


func _show(view):
	emit_signal("view_changed", current_view, view)
	current_view = view
	EgoVenture.current_view = view
