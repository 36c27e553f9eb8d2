extends "hotspot.gd"
