package systems

import (
	"cmp"
	"slices"

	"puyo64/engine"
)

// Effect is what one plugin does in a drop.
type Effect struct {
	Plugin  string // its ID
	Words   string // the first that it announces, in English, or ""
	Removed int    // the blocks that it takes away
	Points  int    // its share of the score
}

// Effects lists the plugins that act in a drop, in the order in which each first does.
type Effects []Effect

// With adds an event to the effect of the plugin that caused it. Like append, it may change e.
func (e Effects) With(event engine.Event) Effects {
	removal := event.Kind == engine.Removed && !IsSweep(event)
	if event.Source == "" || event.Kind != engine.Fired && event.Kind != engine.Scored && !removal {
		return e
	}
	i := slices.IndexFunc(e, func(effect Effect) bool { return effect.Plugin == event.Source })
	if i < 0 {
		i = len(e)
		e = append(e, Effect{Plugin: event.Source})
	}
	switch event.Kind {
	case engine.Fired:
		e[i].Words = cmp.Or(e[i].Words, event.Text)
	case engine.Scored:
		e[i].Points += event.Value
	case engine.Removed:
		e[i].Removed++
	}
	return e
}
