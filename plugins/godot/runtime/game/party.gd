extends CharacterBody2D
## A party to try the dungeon with. It reads the keys itself, so the project needs no input actions.

const SCREEN_PIXELS_A_TILE := 48.0

@export var tile_size := 16
@export var tiles_a_second := 6.0

## The way that the player is steering.
var heading := Vector2.ZERO

@onready var camera: Camera2D = $Camera


func _ready() -> void:
	var circle := CircleShape2D.new()
	circle.radius = tile_size * 0.3
	($Shape as CollisionShape2D).shape = circle
	camera.zoom = Vector2.ONE * SCREEN_PIXELS_A_TILE / tile_size
	($Pointer as Node2D).scale = Vector2.ONE * tile_size / 16.0


func _physics_process(_delta: float) -> void:
	heading = Vector2(
		_held(KEY_D, KEY_RIGHT) - _held(KEY_A, KEY_LEFT), _held(KEY_S, KEY_DOWN) - _held(KEY_W, KEY_UP)
	)
	velocity = heading.normalized() * tiles_a_second * tile_size
	move_and_slide()


func point(facing: Vector2i) -> void:
	($Pointer as Node2D).rotation = Vector2(facing).angle()


func _held(letter: Key, arrow: Key) -> float:
	return 1.0 if Input.is_physical_key_pressed(letter) or Input.is_physical_key_pressed(arrow) else 0.0
