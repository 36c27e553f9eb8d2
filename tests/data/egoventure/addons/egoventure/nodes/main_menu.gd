extends Node

signal new_game

var saveable = false
