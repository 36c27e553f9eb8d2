class_name BaseState
extends Resource

export(String) var current_scene = ""
export(String) var target_view = ""
export(String) var target_location = ""
export(Array) var inventory_items = []
