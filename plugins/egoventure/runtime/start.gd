# Enters the dungeon. Run this scene to try it, or change to it from your game.
extends Node

export(String, FILE, "*.tscn") var first_scene = ""
export(String) var view = "front"
export(String) var location = ""


func _ready():
	# EgoVenture must finish changing to this scene before it changes again.
	yield(get_tree(), "idle_frame")
	yield(get_tree(), "idle_frame")
	EgoVenture.game_started = true
	MainMenu.saveable = true
	Inventory.enable()
	EgoVenture.current_location = location
	EgoVenture.target_view = view
	EgoVenture.change_scene(first_scene)
