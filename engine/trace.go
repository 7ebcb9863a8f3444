package engine

import (
	"puyo64/components"
	"puyo64/engine/internal/deep"
)

// CheckpointTicks is the number of ticks from one checkpoint to the next.
const CheckpointTicks = 300

// Trace is what a session notes as it goes, beside the presses.
type Trace struct {
	// Checkpoints are the low bits of [Session.Digest], every [CheckpointTicks].
	Checkpoints []uint16
	// Feats count the first player's events.
	Feats
}

// Trace returns the notes so far. Later play never changes the returned slice.
func (s *Session) Trace() Trace { return s.trace }

// Target returns the value of the blocks that [Trace].Vanished counts, or 0 while there are none.
// What the count means depends on it: a game may aim for any number, or for none.
func (s *Session) Target() int { return s.target }

// tickReport is what a session keeps of one tick of one world.
type tickReport struct {
	action Action
	feats  Feats
	target int
	digest worldDigest // only in a checkpoint's tick
}

func (w *World) report() tickReport {
	report := tickReport{action: w.action}
	for _, event := range w.events {
		report.feats = report.feats.Plus(featsOf(event))
		if event.Kind == Vanished {
			report.target = event.Value
		}
	}
	if w.tick%CheckpointTicks == 0 {
		report.digest = w.digest()
	}
	return report
}

// record notes a tick that every world has run.
func (s *Session) record(tick int, reports []tickReport) {
	var digest uint64
	for player, report := range reports {
		if report.action != None {
			s.presses = append(s.presses, Press{Tick: tick, Player: player, Action: report.action})
		}
		digest = report.digest.addTo(digest)
	}
	if tick%CheckpointTicks == 0 {
		s.trace.Checkpoints = append(s.trace.Checkpoints, uint16(digest))
	}
	first := reports[0]
	s.trace.Feats = s.trace.Plus(first.feats)
	if first.feats.Vanished > 0 {
		s.target = first.target
	}
}

// Digest sums up the state of the game: the status, score and generator of each world, and
// the place, value and operator of each entity, in no order. Replays store it, so what goes
// into it cannot change. [Session.Hash] sees everything.
func (s *Session) Digest() uint64 {
	var digest uint64
	for _, w := range s.worlds {
		digest = w.digest().addTo(digest)
	}
	return digest
}

// Digest is [Session.Digest] for one world, whose rival may be at another tick.
func (w *World) Digest() uint64 { return w.digest().addTo(0) }

// worldDigest is one world's share of [Session.Digest].
type worldDigest struct {
	rand     uint64
	progress components.ProgressData
	blocks   uint64
}

func (w *World) digest() worldDigest {
	digest := worldDigest{rand: w.Rand.state, progress: *w.progress}
	for e := range w.All(components.Position) {
		at := components.Position.Get(e)
		value, sign := 0, 0
		if e.HasComponent(components.Value) {
			value = *components.Value.Get(e)
		}
		if e.HasComponent(components.Operator) {
			sign = int(*components.Operator.Get(e))
		}
		digest.blocks += mix(0, at.Column, at.Row, value, sign)
	}
	return digest
}

func (d worldDigest) addTo(digest uint64) uint64 {
	return mix(digest^d.rand, int(d.progress.Status), d.progress.Score) + d.blocks
}

func mix(digest uint64, values ...int) uint64 {
	for _, value := range values {
		digest = deep.Mix(digest, uint64(value))
	}
	return digest
}
