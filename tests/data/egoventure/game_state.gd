extends BaseState

export(bool) var met_the_guard = false
