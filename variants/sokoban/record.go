package sokoban

import "puyo64/engine"

// joinStep has no key. Pointing presses it before each step of a walk but the last, so that the
// walk is undone as a whole, in a resumed game too.
const joinStep = engine.Hold

// record counts a step that was made, and lets it be undone. A blocked step is no move.
func record(w *engine.World) {
	t := engine.The(w, trail)
	switch {
	case w.Action() == joinStep:
		t.joined = true
	case w.Happened(engine.Moved):
		t.add(keeper.GetValue(w.First(keeper)), w.Happened(engine.Pushed))
		if !t.joined {
			w.Commit()
		}
		t.joined = false
	}
}

func (t *trailData) add(way heading, pushed bool) {
	letters := walkLetters
	if pushed {
		letters = pushLetters
		t.pushes++
	}
	t.lurd = append(t.lurd, letters[way])
}
