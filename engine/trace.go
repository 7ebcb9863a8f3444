package engine

import "puyo64/components"

// CheckpointTicks is the number of ticks from one checkpoint to the next.
const CheckpointTicks = 300

// Trace is what a session notes as it goes, beside the presses.
type Trace struct {
	// Checkpoints are the low bits of [Session.Digest], every [CheckpointTicks].
	Checkpoints []uint16
	// Vanished and LongestCascade count the first player's events.
	Vanished, LongestCascade int
}

// Trace returns the notes so far. Later play never changes the returned slice.
func (s *Session) Trace() Trace { return s.trace }

func (s *Session) traceTick() {
	for _, event := range s.World().events {
		switch event.Kind {
		case Vanished:
			s.trace.Vanished++
		case Merged:
			s.trace.LongestCascade = max(s.trace.LongestCascade, event.Depth)
		}
	}
	if s.Tick()%CheckpointTicks == 0 {
		s.trace.Checkpoints = append(s.trace.Checkpoints, uint16(s.Digest()))
	}
}

// Digest sums up the state of the game: the status, score and generator of each world, and
// the place, value and operator of each entity, in no order. Replays store it, so what goes
// into it cannot change.
func (s *Session) Digest() uint64 {
	var digest uint64
	for _, w := range s.worlds {
		digest = mix(digest^w.Rand.state, int(w.progress.Status), w.progress.Score)
		for e := range w.All(components.Position) {
			at := components.Position.Get(e)
			value, sign := 0, 0
			if e.HasComponent(components.Value) {
				value = *components.Value.Get(e)
			}
			if e.HasComponent(components.Operator) {
				sign = int(*components.Operator.Get(e))
			}
			digest += mix(0, at.Column, at.Row, value, sign)
		}
	}
	return digest
}

func mix(digest uint64, values ...int) uint64 {
	for _, value := range values {
		digest = scramble(digest + uint64(value) + 1)
	}
	return digest
}
