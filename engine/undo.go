package engine

import "slices"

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

// commit notes the end of a move. What was undone stays while the same moves are made again.
func (s *Session) commit() {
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
	last, kept := s.moves[len(s.moves)-1], 0
	if len(s.moves) > 1 {
		kept = s.moves[len(s.moves)-2].presses
	}
	again, err := NewSession(s.mode, s.setup)
	if err != nil {
		return false
	}
	undone := undoneMove{digest: last.digest}
	for _, press := range s.presses[kept:last.presses] {
		undone.actions = append(undone.actions, press.Action)
	}
	again.PlayTo(s.presses[kept].Tick-1, s.presses)
	again.undone = append(slices.Clip(s.undone), undone)
	*s = *again
	return true
}

// Redo makes the last undone move again, and reports whether there was one. It lasts until
// a different move is made.
func (s *Session) Redo() bool {
	if len(s.undone) == 0 {
		return false
	}
	for _, action := range s.undone[len(s.undone)-1].actions {
		s.Play(action)
	}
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
