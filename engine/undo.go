package engine

import (
	"slices"
	"sort"
)

// maxSettleTicks limits how long a session runs on by itself, in case the mode never calls [World.Await].
const maxSettleTicks = 60 * TicksPerSecond

// history is what Undo and Redo need. Only an untimed game has one.
type history struct {
	moves     []move // committed so far
	undone    []undoneMove
	abandoned *attempt // what the last Restart left
}

// move is the point at which a move was committed.
type move struct {
	tick    int
	presses int // how many there had been
}

// undoneMove is what it takes to make a move again.
type undoneMove struct {
	actions []Action
	hash    uint64 // of the session, as the move was committed
}

// attempt is a game as it stood when it was restarted.
type attempt struct {
	tick    int
	presses []Press
	history history
}

func (h history) copy() history {
	h.moves = slices.Clone(h.moves)
	h.undone = slices.Clone(h.undone)
	return h
}

// pressesIn returns how many presses the first so many moves took.
func (h history) pressesIn(moves int) int {
	if moves == 0 {
		return 0
	}
	return h.moves[moves-1].presses
}

func (h history) movesUpTo(tick int) []move {
	count := sort.Search(len(h.moves), func(i int) bool { return h.moves[i].tick > tick })
	return h.moves[:count]
}

// commit notes the end of a move. Undone moves can still be redone for as long as the player repeats them.
func (s *Session) commit() {
	h := &s.history
	if !s.Untimed() || len(s.presses) == h.pressesIn(len(h.moves)) {
		return
	}
	h.moves = append(h.moves, move{tick: s.Tick(), presses: len(s.presses)})
	last := len(h.undone) - 1
	if last >= 0 && h.undone[last].hash == s.Hash() {
		h.undone = h.undone[:last]
	} else {
		h.undone = nil
	}
}

// Undo takes back the last move of an untimed game, or else its last [Session.Restart], and reports
// whether there was one. It plays the game again without that move, so a mode needs no code for it.
// The worlds are new ones afterwards, and the presses hold no trace of the move.
func (s *Session) Undo() bool {
	moves := len(s.history.moves)
	if moves == 0 {
		return s.undoRestart()
	}
	last := s.history.moves[moves-1]
	kept := s.history.pressesIn(moves - 1)
	s.Seek(last.tick, s.presses)
	undone := undoneMove{hash: s.Hash()}
	for _, press := range s.presses[kept:] {
		undone.actions = append(undone.actions, press.Action)
	}
	s.rewind(kept)
	s.history.undone = append(s.history.undone, undone)
	return true
}

// Redo makes the last undone move again, in place of any that has been begun, and reports
// whether there was one. It lasts until a move leads to another [Session.Hash].
func (s *Session) Redo() bool {
	undone := s.history.undone
	if len(undone) == 0 {
		return false
	}
	last := len(undone) - 1
	s.rewind(s.history.pressesIn(len(s.history.moves)))
	s.history.undone = nil
	for _, action := range undone[last].actions {
		s.Play(action)
	}
	s.history.undone = undone[:last]
	return true
}

// Restart goes back to the start of the game. In an untimed game, [Session.Undo] takes that back.
func (s *Session) Restart() {
	left := &attempt{tick: s.Tick(), presses: s.presses, history: s.history}
	s.Seek(0, nil)
	if s.Untimed() && len(left.presses) > 0 {
		s.history = history{abandoned: left}
	}
}

func (s *Session) undoRestart() bool {
	left := s.history.abandoned
	if left == nil {
		return false
	}
	s.Seek(0, nil)
	s.playUnrecorded(left.tick, left.presses)
	s.history = left.history.copy()
	return true
}

// rewind takes back all but the first so many presses.
func (s *Session) rewind(kept int) {
	if kept < len(s.presses) {
		s.Seek(s.presses[kept].Tick-1, s.presses)
	}
}

// Play gives an untimed game one action when it is ready for it, and runs on until it is
// ready for the next.
func (s *Session) Play(action Action) {
	s.settle()
	s.Step(action)
	s.settle()
}

func (s *Session) settle() {
	for range maxSettleTicks {
		if s.Ready() {
			return
		}
		s.Step()
	}
}
