extends Resource

export(String) var title
export(String) var description
export(Texture) var image_normal
export(Texture) var image_active
export(Texture) var image_big
