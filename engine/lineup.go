package engine

import (
	"fmt"
	"iter"
	"slices"

	"puyo64/engine/internal/deep"
	"puyo64/view"
)

// lineup is the plugins that a world has now, and the schedule that they make. It never changes:
// adding or removing a plugin gives the world another.
type lineup struct {
	mode     modePlugins
	base     Schedule  // the mode's, with its built-in plugins
	added    []*Plugin // the twists, and those that systems have added
	all      []*Plugin // built in or added
	schedule Schedule
}

// Immutable lets copies of a world share a lineup.
func (*lineup) Immutable() {}

func newLineup(mode modePlugins, base Schedule, added []*Plugin) *lineup {
	return &lineup{
		mode:     mode,
		base:     base,
		added:    added,
		all:      mergePlugins(mode.builtIn, added),
		schedule: scheduleWith(base, added),
	}
}

// Plugins returns the plugins that are in the game now, in the order of their IDs.
func (w *World) Plugins() []*Plugin { return slices.Clip(w.lineup.all) }

// Plugin returns the plugin with an ID if it is in the game now, and otherwise nil.
func (w *World) Plugin(id string) *Plugin { return findPlugin(w.lineup.all, id) }

// Stock returns the plugins that [World.AddPlugin] knows, in the order of their IDs.
func (w *World) Stock() []*Plugin { return slices.Clip(w.lineup.mode.stocked) }

// CanAddPlugin returns the error that [World.AddPlugin] would: the mode does not stock the plugin,
// the game has it already, or it conflicts with one that the game has.
func (w *World) CanAddPlugin(id string) error {
	p := findPlugin(w.Stock(), id)
	switch {
	case p == nil:
		return fmt.Errorf("no plugin %.40q is in stock; list it with Mode.Stocking", id)
	case w.Plugin(id) != nil:
		return fmt.Errorf("the game has the plugin %s already", id)
	}
	return w.lineup.mode.checkTogether(append(slices.Clip(w.lineup.added), p))
}

// AddPlugin brings a stocked plugin into the game, and runs its Start. Its hooks count at once,
// and its systems run from the next tick. Call it from a system, so that a replay does it too.
func (w *World) AddPlugin(id string) error {
	err := w.CanAddPlugin(id)
	if err != nil {
		return err
	}
	joining := []*Plugin{findPlugin(w.Stock(), id)}
	w.lineup = newLineup(w.lineup.mode, w.lineup.base, mergePlugins(w.lineup.added, joining))
	w.startPlugins(joining)
	w.refreshHooks(joining[0])
	return nil
}

// RemovePlugin runs the Stop of a twist or of an added plugin, and takes it out of the game. It
// reports whether the game had it. None of its systems runs again.
func (w *World) RemovePlugin(id string) bool {
	p := findPlugin(w.lineup.added, id)
	if p == nil {
		return false
	}
	w.runAs(p, p.Stop)
	w.lineup = newLineup(w.lineup.mode, w.lineup.base, withoutPlugins(w.lineup.added, []*Plugin{p}))
	w.refreshHooks(p)
	return true
}

// LastingHook is a hook whose answer is kept in the world, such as a change to the rules.
type LastingHook interface {
	Hook
	// Refresh is called after the hook's plugin has been added or removed in the middle of a game.
	Refresh(*World)
}

func (w *World) refreshHooks(p *Plugin) {
	for _, hook := range p.Hooks {
		lasting, ok := hook.(LastingHook)
		if ok {
			lasting.Refresh(w)
		}
	}
}

func (w *World) startPlugins(plugins []*Plugin) {
	for _, p := range plugins {
		w.runAs(p, p.Start)
	}
}

// runAs runs a function of a plugin, if it has it, with the plugin as the source of its events.
func (w *World) runAs(p *Plugin, run func(*World)) {
	if run == nil {
		return
	}
	outer := w.source
	w.source = p.ID
	run(w)
	w.source = outer
}

// Hooks yields the hooks of one type from the plugins in the game, in the order of their IDs.
// Inside the loop, events and [World.Luck] are those of the hook's plugin.
func Hooks[T any](w *World) iter.Seq[T] {
	return func(yield func(T) bool) {
		outer := w.source
		defer func() { w.source = outer }()
		for _, p := range w.lineup.all {
			for _, hook := range p.Hooks {
				wanted, ok := hook.(T)
				if !ok {
					continue
				}
				w.source = p.ID
				if !yield(wanted) {
					return
				}
			}
		}
	}
}

// Announce tells the player that the running plugin has done something at a place. The ghost says
// so beforehand. The words are a few of the plugin's Sentences, such as "thaws", or are empty.
func (w *World) Announce(at view.Point, words string) {
	w.Emit(Event{Kind: Fired, At: at, Text: words})
}

// pluginLuck is the generator of one plugin.
type pluginLuck struct {
	plugin string
	rand   Rand
}

// Luck returns the generator of the plugin that is running. It follows from the game's seed and
// the plugin's ID alone, so adding a plugin changes neither the pairs nor any other plugin's luck.
// Use the result at once, and do not keep it.
func (w *World) Luck() *Rand {
	i := slices.IndexFunc(w.luck, func(l pluginLuck) bool { return l.plugin == w.source })
	if i < 0 {
		i = len(w.luck)
		w.luck = append(w.luck, pluginLuck{plugin: w.source, rand: NewRand(deep.MixString(w.seed, w.source))})
	}
	return &w.luck[i].rand
}

// Reseed begins [World.Rand] and the luck of every plugin again from a seed, as for a new round.
func (w *World) Reseed(seed uint64) {
	w.seed = seed
	w.Rand = NewRand(seed)
	w.luck = w.luck[:0]
}

// hashPlugins sums up which plugins have been added, and the luck of each.
func (w *World) hashPlugins() uint64 {
	var sum uint64
	for _, p := range w.lineup.added {
		sum += deep.MixString(0, p.ID)
	}
	for _, l := range w.luck {
		sum += deep.MixString(l.rand.state, l.plugin)
	}
	return sum
}
