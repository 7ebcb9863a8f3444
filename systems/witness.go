package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// witness watches a drop on a copy of a world, and writes its forecast.
type witness struct {
	Forecast
	now     *engine.World // the player's, which is only read
	ahead   *engine.World // the copy that is played
	halves  [2]donburi.Entity
	down    [2]bool          // whether each half has come to rest
	results []donburi.Entity // the block that took the result of each merge
}

func foreseeBySystems(w *engine.World, goal Placement) (Forecast, bool) {
	ahead, err := w.Copy()
	if err != nil {
		return Forecast{}, false
	}
	defer ahead.Recycle()
	seen := witness{now: w, ahead: ahead}
	rested := Rehearse(ahead, goal, Pace{}, seen.watch)
	if !rested {
		return Forecast{}, false
	}
	seen.Board = Snapshot(ahead)
	seen.Points = ahead.Progress().Score - w.Progress().Score
	return seen.Forecast, true
}

func (s *witness) watch(halves [2]donburi.Entity) {
	s.halves = halves
	for _, event := range s.ahead.Events() {
		s.followHalves(event)
		s.note(event)
		s.Effects = s.Effects.With(event)
	}
	for i, entity := range halves {
		if s.down[i] {
			continue
		}
		half := s.ahead.Entry(entity)
		if half != nil && half.HasComponent(components.Position) {
			s.Landing[i] = *components.Position.Get(half)
			s.down[i] = !half.HasComponent(components.Falling) || s.ahead.Happened(engine.Merged)
		}
	}
}

// followHalves learns from events where a half was, in case it is gone by the end of the tick.
func (s *witness) followHalves(event engine.Event) {
	i := slices.Index(s.halves[:], event.Entity)
	if i < 0 || s.down[i] {
		return
	}
	switch event.Kind {
	case engine.Dropped:
		s.Landing[i] = event.To.Cell()
	case engine.Absorbed, engine.Removed:
		s.Landing[i] = event.Cell()
	}
}

func (s *witness) note(event engine.Event) {
	switch event.Kind {
	case engine.Merged:
		result := s.ahead.Entry(event.Entity)
		s.Waves = max(s.Waves, event.Depth)
		s.results = append(s.results, event.Entity)
		s.Merges = append(s.Merges, ForeseenMerge{
			At:         event.Cell(),
			Expression: event.Text,
			Result:     event.Value,
			NoResult:   result != nil && result.HasComponent(components.NoResult),
		})
	case engine.Died:
		s.noteFate(event.Entity, rules.Dies)
	case engine.Vanished:
		s.noteFate(event.Entity, rules.Vanishes)
		s.Vanished++
	case engine.Removed:
		s.noteRemoval(event)
	}
}

// noteFate gives a fate to the latest merge whose result is in a block.
func (s *witness) noteFate(block donburi.Entity, fate rules.Fate) {
	for i, result := range slices.Backward(s.results) {
		if result == block {
			s.Merges[i].Fate = fate
			return
		}
	}
}

// noteRemoval finds the place at which the player now sees a block that is removed.
func (s *witness) noteRemoval(event engine.Event) {
	half := slices.Index(s.halves[:], event.Entity)
	block := s.now.Entry(event.Entity)
	switch {
	case IsSweep(event): // it is part of the laws, and goes without saying
	case half >= 0:
		s.Removed = append(s.Removed, s.Landing[half])
	case block != nil && block.HasComponent(components.Position):
		s.Removed = append(s.Removed, *components.Position.Get(block))
	}
}
