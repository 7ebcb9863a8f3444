package simulate

import (
	"slices"

	"puyo64/engine"
	"puyo64/lang"
)

// picker answers the choices of one game, and notes which twists it was offered and took.
type picker struct {
	plan  *Plan
	dice  engine.Rand
	taken map[string]bool // by the ID of each twist that was offered
}

func newPicker(plan *Plan, seed uint64) *picker {
	const apart = 0x7069636b // from the streams that deal the game and steer a random bot
	p := &picker{plan: plan, dice: engine.NewRand(seed ^ apart<<32)}
	if plan.Mode.DrawsFromStock {
		p.taken = map[string]bool{}
	}
	return p
}

// answer returns the answer to the choice on which a world waits, or None if there is none.
func (p *picker) answer(w *engine.World) engine.Action {
	if p.plan.Mode.Choice == nil || !w.Awaiting() {
		return engine.None
	}
	choice, isOpen := p.plan.Mode.Choice(w, lang.Language{})
	switch {
	case !isOpen:
		return engine.None
	case p.plan.PicksAtRandom:
		return engine.Answer(p.dice.Intn(len(choice.Items)))
	}
	return engine.Answer(choice.Best)
}

// observe learns from the tick that has just run.
func (p *picker) observe(w *engine.World) {
	if !p.plan.Mode.DrawsFromStock {
		return
	}
	for _, event := range w.Events() {
		isTwist := func(plugin *engine.Plugin) bool { return plugin.ID == event.Text && !plugin.Hazard }
		if event.Kind == engine.Met && !p.taken[event.Text] && slices.ContainsFunc(w.Stock(), isTwist) {
			p.taken[event.Text] = false
		}
	}
	_, answered := w.Answered()
	if !answered {
		return
	}
	for id := range p.taken {
		p.taken[id] = p.taken[id] || w.Plugin(id) != nil
	}
}
