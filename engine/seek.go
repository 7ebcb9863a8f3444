package engine

import "slices"

const (
	// minCheckpointGap is the fewest ticks that are worth a checkpoint; fewer are quicker played again.
	minCheckpointGap = 128
	// maxCheckpoints bounds the memory that a session keeps for going back.
	maxCheckpoints = 32
)

// Seek goes to any tick of the game that the presses make, which s must have followed so far.
// After going back the worlds are new ones, and moves before that tick can still be undone.
//
// Going back leaves checkpoints, ever closer together toward the tick, so going back again costs
// about as much as the distance. A mode that cannot be copied is played again from its start.
func (s *Session) Seek(tick int, presses []Press) {
	tick = max(tick, 0)
	if tick >= s.Tick() {
		s.PlayTo(tick, presses)
		return
	}
	history := s.history
	history.moves = history.movesUpTo(tick)
	s.restoreCheckpoint(tick)
	for tick-s.Tick() >= 2*minCheckpointGap && !s.Status().Over() {
		s.playUnrecorded((s.Tick()+tick)/2, presses)
		s.saveCheckpoint()
	}
	s.playUnrecorded(tick, presses)
	s.history = history
}

// playUnrecorded plays moves that the history already has. The caller puts the history back.
func (s *Session) playUnrecorded(tick int, presses []Press) {
	s.history = history{}
	s.PlayTo(tick, presses)
}

// restoreCheckpoint goes to the last checkpoint at or before a tick, and forgets those after it.
func (s *Session) restoreCheckpoint(tick int) {
	s.checkpoints = slices.DeleteFunc(s.checkpoints, func(c state) bool { return c.worlds[0].tick > tick })
	if len(s.checkpoints) > 0 {
		copied, err := s.checkpoints[len(s.checkpoints)-1].copyState()
		if err == nil {
			s.adopt(copied)
			return
		}
	}
	s.worlds = nil
	s.mustStart()
}

func (s *Session) saveCheckpoint() {
	if s.checkCopyable() != nil {
		return
	}
	copied, err := s.copyState()
	if err != nil {
		return
	}
	if len(s.checkpoints) == maxCheckpoints {
		s.checkpoints = slices.Delete(s.checkpoints, 0, 1)
	}
	s.checkpoints = append(s.checkpoints, copied)
}
