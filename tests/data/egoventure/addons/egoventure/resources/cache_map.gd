extends Resource

export(Dictionary) var map = {}
