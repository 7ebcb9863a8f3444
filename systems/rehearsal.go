package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// rehearsalTicks is how long a drop may take to come to rest before its forecast is given up.
const rehearsalTicks = 30 * engine.TicksPerSecond

// rehearsal plays one drop on a copy of a world, and writes down what it sees.
type rehearsal struct {
	Forecast
	now     *engine.World // the player's, which is only read
	ahead   *engine.World // the copy that is played
	halves  [2]donburi.Entity
	down    [2]bool          // whether each half has come to rest
	results []donburi.Entity // the block that took the result of each merge
}

func foreseeBySystems(w *engine.World, column int, flipped bool) (Forecast, bool) {
	copied, err := w.Copy()
	if err != nil {
		return Forecast{}, false
	}
	r := rehearsal{now: w, ahead: copied}
	inPlace := r.steer(column, flipped)
	if !inPlace {
		return Forecast{}, false
	}
	r.step(engine.Drop)
	if !copied.Happened(engine.Landed) {
		return Forecast{}, false
	}
	for range rehearsalTicks {
		if r.atRest() {
			r.Board = Snapshot(copied)
			return r.Forecast, true
		}
		r.step(engine.None)
	}
	return Forecast{}, false
}

// steer presses a key a tick until the pair is in place, and reports whether it got there.
func (r *rehearsal) steer(column int, flipped bool) bool {
	for range rules.MaxColumns + 1 {
		pair, ok := PairOf(r.ahead)
		switch {
		case !ok:
			return false
		case pair.Flipped() != flipped:
			r.ahead.Step(engine.Flip)
		case pair.At().Column < column:
			r.ahead.Step(engine.Right)
		case pair.At().Column > column:
			r.ahead.Step(engine.Left)
		default:
			r.halves = [2]donburi.Entity{pair.Left.Entity(), pair.Right.Entity()}
			return true
		}
	}
	return false
}

func (r *rehearsal) atRest() bool {
	phase := engine.The(r.ahead, components.Well).Phase
	playing := r.ahead.Progress().Status == components.Playing
	return !playing || phase == components.Control || phase == components.Idle
}

func (r *rehearsal) step(action engine.Action) {
	r.ahead.Step(action)
	for _, event := range r.ahead.Events() {
		r.followHalves(event)
		r.note(event)
	}
	for i, entity := range r.halves {
		half := r.ahead.Entry(entity)
		if r.down[i] || half == nil || !half.HasComponent(components.Position) {
			continue
		}
		r.Landing[i] = *components.Position.Get(half)
		r.down[i] = !half.HasComponent(components.Falling) || r.ahead.Happened(engine.Merged)
	}
}

// followHalves learns from events where a half was, in case it is gone by the end of the tick.
func (r *rehearsal) followHalves(event engine.Event) {
	i := slices.Index(r.halves[:], event.Entity)
	if i < 0 || r.down[i] {
		return
	}
	switch event.Kind {
	case engine.Dropped:
		r.Landing[i] = cellAt(event.To)
	case engine.Absorbed, engine.Removed:
		r.Landing[i] = cellAt(event.At)
	}
}

func (r *rehearsal) note(event engine.Event) {
	switch event.Kind {
	case engine.Merged:
		result := r.ahead.Entry(event.Entity)
		r.Waves = max(r.Waves, event.Depth)
		r.results = append(r.results, event.Entity)
		r.Merges = append(r.Merges, ForeseenMerge{
			At:         cellAt(event.At),
			Expression: event.Text,
			Result:     event.Value,
			NoResult:   result != nil && result.HasComponent(components.NoResult),
		})
	case engine.Died:
		r.noteFate(event.Entity, rules.Dies)
	case engine.Vanished:
		r.noteFate(event.Entity, rules.Vanishes)
		r.Vanished++
	case engine.Removed:
		r.noteRemoval(event)
	}
}

// noteFate gives a fate to the latest merge whose result is in a block.
func (r *rehearsal) noteFate(block donburi.Entity, fate rules.Fate) {
	for i, result := range slices.Backward(r.results) {
		if result == block {
			r.Merges[i].Fate = fate
			return
		}
	}
}

// noteRemoval finds the place at which the player now sees a block that is removed.
func (r *rehearsal) noteRemoval(event engine.Event) {
	half := slices.Index(r.halves[:], event.Entity)
	block := r.now.Entry(event.Entity)
	switch {
	case IsSweep(event): // it is part of the laws, and goes without saying
	case half >= 0:
		r.Removed = append(r.Removed, r.Landing[half])
	case block != nil && block.HasComponent(components.Position):
		r.Removed = append(r.Removed, *components.Position.Get(block))
	}
}
