extends "hotspot.gd"

export(String) var location = ""


func _go():
	EgoVenture.current_location = location
	._go()
