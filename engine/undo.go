package engine

// move is the point at which a move was committed.
type move struct {
	presses int // how many there had been
	digest  uint64
}

// undoneMove is what it takes to make a move again.
type undoneMove struct {
	actions []Action
	digest  uint64
}

// maxSettleTicks bounds the wait for a mode that never awaits.
const maxSettleTicks = 60 * TicksPerSecond

// pressesIn returns how many presses the first so many moves took.
func (s *Session) pressesIn(moves int) int {
	if moves == 0 {
		return 0
	}
	return s.moves[moves-1].presses
}

// commit notes the end of a move. What was undone stays while the same moves are made again.
func (s *Session) commit() {
	if !s.mode.Untimed || len(s.presses) == s.pressesIn(len(s.moves)) {
		return
	}
	digest := s.Digest()
	s.moves = append(s.moves, move{len(s.presses), digest})
	if last := len(s.undone) - 1; last >= 0 && s.undone[last].digest == digest {
		s.undone = s.undone[:last]
	} else {
		s.undone = nil
	}
}

// Undo takes back the last move of an untimed game, and reports whether there was one. It
// plays the game again without that move, so a mode needs no code for it. The worlds are
// new ones afterwards, and the presses hold no trace of the move.
func (s *Session) Undo() bool {
	if len(s.moves) == 0 {
		return false
	}
	last, kept := s.moves[len(s.moves)-1], s.pressesIn(len(s.moves)-1)
	undone := undoneMove{digest: last.digest}
	for _, press := range s.presses[kept:last.presses] {
		undone.actions = append(undone.actions, press.Action)
	}
	if !s.rewind(kept) {
		return false
	}
	s.undone = append(s.undone, undone)
	return true
}

// Redo makes the last undone move again, in place of any that has been begun, and reports
// whether there was one. It lasts until a move leads to another [Session.Digest].
func (s *Session) Redo() bool {
	if len(s.undone) == 0 || !s.rewind(s.pressesIn(len(s.moves))) {
		return false
	}
	for _, action := range s.undone[len(s.undone)-1].actions {
		s.Play(action)
	}
	return true
}

// rewind takes back all but the first so many presses. It fails if the game cannot start again.
func (s *Session) rewind(kept int) bool {
	if kept == len(s.presses) {
		return true
	}
	again, err := NewSession(s.mode, s.setup)
	if err != nil {
		return false
	}
	again.PlayTo(s.presses[kept].Tick-1, s.presses)
	again.undone = s.undone
	*s = *again
	return true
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
		if s.Awaiting() {
			return
		}
		s.Step()
	}
}
