extends Node


func _ready():
	EgoVenture.state = load("res://game_state.gd").new()
	MainMenu.connect("new_game", self, "_on_new_game")


func _on_new_game():
	EgoVenture.state = load("res://game_state.gd").new()
	#EgoVenture.change_scene("res://scenes/intro.tscn")
