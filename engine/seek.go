package engine

import "slices"

// A keyframe is a copy of a session's state, from which a later tick is reached by playing on.
const (
	// minKeyframeGap is the fewest ticks that are worth a keyframe; fewer are quicker played again.
	minKeyframeGap = 128
	// maxKeyframes bounds the memory that a session keeps for going back.
	maxKeyframes = 32
)

// Seek goes to any tick of the game that the presses describe. The session's own presses so far must be the
// first of them. After going back the worlds are new ones, and moves before that tick can still be undone.
//
// Going back leaves keyframes, ever closer together toward the tick, so going back again costs
// about as much as the distance. A mode that cannot be copied is played again from its start.
func (s *Session) Seek(tick int, presses []Press) {
	tick = max(tick, 0)
	if tick >= s.Tick() {
		s.PlayTo(tick, presses)
		return
	}
	history := s.history
	history.moves = history.movesUpTo(tick)
	s.restoreKeyframe(tick)
	for tick-s.Tick() >= 2*minKeyframeGap && !s.Status().Over() {
		s.playUnrecorded((s.Tick()+tick)/2, presses)
		s.saveKeyframe()
	}
	s.playUnrecorded(tick, presses)
	s.history = history
}

// SeekToward is [Session.Seek] in steps, for a caller with other things to do. It plays no more than about stride
// ticks, and reports whether it has arrived. Call it again until it has.
func (s *Session) SeekToward(tick int, presses []Press, stride int) (arrived bool) {
	if tick < s.Tick() && tick-s.keyframeBy(tick) > stride {
		s.Seek(s.keyframeBy(tick), presses)
	}
	if tick-s.Tick() <= stride {
		s.Seek(tick, presses)
		return true
	}
	s.PlayTo(s.Tick()+stride, presses)
	if s.Status().Over() {
		return true
	}
	if s.Tick()-s.keyframeBy(tick) >= tick-s.Tick() {
		s.saveKeyframe()
	}
	return false
}

// keyframeBy returns the tick of the last keyframe at or before a tick, or 0.
func (s *Session) keyframeBy(tick int) int {
	for _, keyframe := range slices.Backward(s.keyframes) {
		if keyframe.worlds[0].tick <= tick {
			return keyframe.worlds[0].tick
		}
	}
	return 0
}

// playUnrecorded plays moves that the history already has. The caller puts the history back.
func (s *Session) playUnrecorded(tick int, presses []Press) {
	s.history = history{}
	s.PlayTo(tick, presses)
}

// restoreKeyframe goes to the last keyframe at or before a tick, and forgets those after it.
func (s *Session) restoreKeyframe(tick int) {
	s.keyframes = slices.DeleteFunc(s.keyframes, func(k state) bool { return k.worlds[0].tick > tick })
	if len(s.keyframes) > 0 {
		copied, err := s.keyframes[len(s.keyframes)-1].copyState()
		if err == nil {
			s.adopt(copied)
			return
		}
	}
	s.worlds = nil
	s.mustStart()
}

func (s *Session) saveKeyframe() {
	err := s.checkCopyable()
	if err != nil {
		return
	}
	copied, err := s.copyState()
	if err != nil {
		return
	}
	if len(s.keyframes) == maxKeyframes {
		s.keyframes = slices.Delete(s.keyframes, 0, 1)
	}
	s.keyframes = append(s.keyframes, copied)
}
