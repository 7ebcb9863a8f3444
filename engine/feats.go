package engine

// Feats are what a game adds to the lifetime counts. Replays and records store them whole, so a
// new counter needs only a field here, and a line in each method that concerns it.
type Feats struct {
	Vanished       int `json:"vanished"`        // blocks that hit the target
	LongestCascade int `json:"longest_cascade"` // in waves
	Met            IDs `json:"met,omitempty"`   // the plugins that were offered, or warned of
}

// featsOf returns what one event counts for.
func featsOf(event Event) Feats {
	switch event.Kind {
	case Vanished:
		return Feats{Vanished: 1}
	case Merged:
		return Feats{LongestCascade: event.Depth}
	case Met:
		return Feats{Met: IDs(event.Text)}
	}
	return Feats{}
}

// Plus returns the feats of two stretches of play together.
func (f Feats) Plus(more Feats) Feats {
	f.Vanished += more.Vanished
	f.LongestCascade = max(f.LongestCascade, more.LongestCascade)
	f.Met = f.Met.Union(more.Met)
	return f
}

// Since returns what has been done since an earlier point of the same game. No count is negative,
// even if an undo has gone back past that point.
func (f Feats) Since(earlier Feats) Feats {
	f.Vanished = max(f.Vanished-earlier.Vanished, 0)
	if f.LongestCascade <= earlier.LongestCascade {
		f.LongestCascade = 0
	}
	return f
}

// Confirms reports whether play that gave these feats bears out what a replay claims. A counter that
// is added later must also accept a claim of 0, because older replays do not have it.
func (f Feats) Confirms(claimed Feats) bool {
	return f.Vanished == claimed.Vanished && f.LongestCascade == claimed.LongestCascade && f.Met == claimed.Met
}
