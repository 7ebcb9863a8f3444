package climb

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// The lengths of a fanfare's beats, in ticks.
const (
	twistBeat = 26
	totalBeat = 44
)

// drop is what one pair has done.
type drop struct {
	points  int
	sum     string // that made its first target, or else its last sum
	made    bool   // a target
	at      view.Point
	effects systems.Effects
}

// recapData tells of the last drop once it is over: a beat for each plugin that acted, and then one for its score.
type recapData struct {
	last, best drop
	falling    bool // the last drop is still going on
	beat       int  // from 1, or 0 if there is no fanfare
	age        int  // of the beat, in ticks
}

var recap = donburi.NewComponentType[recapData]().SetName("Recap")

func (r *recapData) isOn() bool { return r.beat > 0 }

// fanfare follows each drop, and afterwards shows each twist's part in it. Play goes on meanwhile.
func fanfare(w *engine.World) {
	r := engine.The(w, recap)
	if w.Happened(engine.Landed) {
		*r = recapData{best: r.best, falling: true}
	}
	if r.falling {
		r.follow(w)
	} else if r.isOn() {
		r.age++
		if r.age == r.beatLength() {
			r.nextBeat(w)
		}
	}
	if r.isOn() {
		w.Rest(r.beatLength() - r.age)
	}
}

// follow adds this tick's events to the drop, and begins the fanfare when the board is at rest.
func (r *recapData) follow(w *engine.World) {
	for _, event := range w.Events() {
		r.last.note(event)
	}
	phase := engine.The(w, components.Well).Phase
	if phase != components.Control && phase != components.Idle {
		return
	}
	r.falling = false
	r.last.effects = withoutQuiet(w, r.last.effects)
	if r.last.points > r.best.points {
		r.best = drop{points: r.last.points, sum: r.last.sum}
	}
	if len(r.last.effects) > 0 && !w.Progress().Status.Over() {
		r.nextBeat(w)
	}
}

func (d *drop) note(event engine.Event) {
	d.effects = d.effects.With(event)
	switch event.Kind {
	case engine.Scored:
		d.points += event.Value
		d.at = event.At
	case engine.Fired:
		d.at = event.At
	case engine.Merged:
		if !d.made {
			d.sum = event.Text
		}
	case engine.Vanished:
		d.made = true
	}
}

// withoutQuiet leaves out the effects of the plugins that are part of the usual rules.
func withoutQuiet(w *engine.World, effects systems.Effects) systems.Effects {
	return slices.DeleteFunc(effects, func(effect systems.Effect) bool {
		plugin := w.Plugin(effect.Plugin)
		return plugin == nil || plugin.Quiet
	})
}

// beats returns how many the fanfare has. The score gets none if it is no news after the twists' shares.
func (r *recapData) beats() int {
	twists := len(r.last.effects)
	if r.last.points > 0 && (twists > 1 || r.last.points != r.last.effects[0].Points) {
		return twists + 1
	}
	return twists
}

func (r *recapData) beatLength() int {
	if r.beat == r.beats() {
		return totalBeat
	}
	return twistBeat
}

func (r *recapData) nextBeat(w *engine.World) {
	r.age = 0
	r.beat++
	if r.beat > r.beats() {
		r.beat = 0
		return
	}
	w.Emit(engine.Event{Kind: engine.Boosted, At: r.last.at, Depth: r.beat})
}
