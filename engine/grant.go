package engine

// grant is a feature that knows one game's rules, and the game that it was given to. Variants
// copy a mode and change it, and the feature would not be true of such a copy.
type grant[Feature any] struct {
	feature  Feature
	id       string
	schedule Schedule
}

func grantTo[Feature any](m *Mode, feature Feature) grant[Feature] {
	return grant[Feature]{feature: feature, id: m.ID, schedule: m.Schedule}
}

// heldBy returns the feature, or its zero value if the mode's ID or schedule has changed since.
func (g grant[Feature]) heldBy(m *Mode) Feature {
	given := g.schedule
	// The methods of a schedule return copies, so one that has been changed lies elsewhere.
	unchanged := len(given) > 0 && len(given) == len(m.Schedule) && &given[0] == &m.Schedule[0]
	if m.ID != g.id || !unchanged {
		var none Feature
		return none
	}
	return g.feature
}
