package engine

// HintWhile is [Mode].Hint for a caller that may need to pause or cancel the search. While the hint is worked
// out, [World.KeepGoing] calls keepGoing. It returns false, and advice of no use, if keepGoing has called the
// search off.
func (m *Mode) HintWhile(w *World, asked int, keepGoing func() bool) (advice Advice, finished bool) {
	finished = true
	w.keepGoing = func() bool {
		finished = finished && keepGoing()
		return finished
	}
	defer func() { w.keepGoing = nil }()
	advice = m.Hint(w, asked)
	return advice, finished
}

// KeepGoing lets frames be drawn during a long hint, and reports whether the hint is still wanted. A search calls it
// for each copy of a world that it plays, or about as often. The searches of package bot do so.
func (w *World) KeepGoing() bool { return w.keepGoing == nil || w.keepGoing() }
