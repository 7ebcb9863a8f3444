package engine

// FindMode returns the mode that has an ID.
func FindMode(modes []Mode, id string) (Mode, bool) {
	for _, mode := range modes {
		if mode.ID == id {
			return mode, true
		}
	}
	return Mode{}, false
}
