package engine

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"puyo64/lang"
	"puyo64/view"
)

// With returns a mode that always has the plugins. Their systems are in its Schedule, and its Start
// and Look call theirs. It panics on a conflict, and on a plugin that is incomplete.
func (m Mode) With(plugins ...Plugin) Mode {
	added := m.admit(plugins)
	err := m.plugins.checkTogether(added)
	if err != nil {
		panic(fmt.Sprintf("engine: mode %s: %v", m.ID, err))
	}
	m.plugins.builtIn = mergePlugins(m.plugins.builtIn, added)
	m.plugins.stocked = withoutPlugins(m.plugins.stocked, added)
	m.plugins.offered = withoutPlugins(m.plugins.offered, added)
	m.Schedule = scheduleWith(m.Schedule, added)
	m.Controls = controlsWith(m.Controls, added)
	m.Sentences = sentencesWith(m.Sentences, added)

	start, look := m.Start, m.Look
	m.Start = func(w *World, setup Setup) error {
		err := start(w, setup)
		if err != nil {
			return err
		}
		w.startPlugins(added)
		return nil
	}
	m.Look = func(w *World, b *view.Board) {
		look(w, b)
		drawPlugins(added, w, b)
	}
	return m
}

// Offering returns a mode whose player can choose among the plugins before a game, as
// [Setup].Twists. It leaves out those that the mode has already, or that conflict with one it has.
// Call it after setting the mode's Look.
func (m Mode) Offering(twists ...Plugin) Mode {
	fitting := m.plugins.fitting(m.admit(twists))
	m = m.Stocking(twists...)
	m.plugins.offered = mergePlugins(m.plugins.offered, fitting)
	return m
}

// Stocking returns a mode whose systems can add the plugins in the middle of a game, with
// [World.AddPlugin]. Call it after setting the mode's Look.
func (m Mode) Stocking(plugins ...Plugin) Mode {
	fitting := m.plugins.fitting(m.admit(plugins))
	m.plugins.stocked = mergePlugins(m.plugins.stocked, fitting)
	m.Schedule = slices.Clone(m.Schedule).untried()
	m.Sentences = sentencesWith(m.Sentences, fitting)
	if m.plugins.drawsAdded {
		return m
	}
	m.plugins.drawsAdded = true
	look := m.Look
	m.Look = func(w *World, b *view.Board) {
		look(w, b)
		drawPlugins(w.lineup.added, w, b)
	}
	return m
}

// Twists returns the plugins that the mode offers to its player, in the order of their IDs.
func (m *Mode) Twists() []*Plugin { return slices.Clip(m.plugins.offered) }

// Plugins returns every plugin that a game of the mode can have, in the order of their IDs.
func (m *Mode) Plugins() []*Plugin { return mergePlugins(m.plugins.builtIn, m.plugins.stocked) }

// ControlsWith returns the mode's controls with the keys that some of its twists add.
func (m *Mode) ControlsWith(twists []string) Controls {
	chosen := slices.DeleteFunc(m.Plugins(), func(p *Plugin) bool { return !slices.Contains(twists, p.ID) })
	return controlsWith(m.Controls, chosen)
}

// UnknownTwistError says that a setup names a twist which the mode does not offer.
type UnknownTwistError struct{ err error }

func (m *Mode) unknownTwist(id string) error {
	return &UnknownTwistError{lang.Errorf("%s has no twist %.40q", lang.Phrasef(m.Name), id)}
}

func (e *UnknownTwistError) Error() string { return e.err.Error() }

// Phrase is part of [lang.Phraser].
func (e *UnknownTwistError) Phrase() lang.Phrase { return lang.Phrasef("%v", e.err) }

// SortTwists returns a choice of twists as a session and a file hold it: sorted, with no repeats,
// and nil if it is empty. Its error names a conflict, or is an [*UnknownTwistError].
func (m *Mode) SortTwists(ids []string) ([]string, error) {
	sorted := slices.Compact(slices.Sorted(slices.Values(ids)))
	_, err := m.twistsNamed(sorted)
	if err != nil {
		return nil, err
	}
	return sorted, nil
}

func (m *Mode) twistsNamed(ids []string) ([]*Plugin, error) {
	var twists []*Plugin
	for _, id := range ids {
		twist := findPlugin(m.plugins.offered, id)
		if twist == nil {
			return nil, m.unknownTwist(id)
		}
		twists = append(twists, twist)
	}
	return twists, m.plugins.checkTogether(twists)
}

// modePlugins are the plugins of a mode. Each list is sorted by ID, and is never changed in place.
type modePlugins struct {
	builtIn    []*Plugin
	stocked    []*Plugin // those that a game can add
	offered    []*Plugin // those of the stocked ones that the player can choose
	drawsAdded bool      // the mode's Look calls that of each added plugin
}

// checkTogether reports a conflict among plugins that are added to the built-in ones. An added
// plugin may replace a system that a built-in one brought.
func (m *modePlugins) checkTogether(added []*Plugin) error {
	for i, p := range added {
		if findPlugin(m.builtIn, p.ID) != nil {
			return fmt.Errorf("it has the plugin %s already", p.ID)
		}
		for _, other := range m.builtIn {
			if p.excludes(other) {
				return conflictError(other, p)
			}
		}
		for _, other := range added[:i] {
			if p.ConflictsWith(other) {
				return conflictError(other, p)
			}
		}
	}
	return nil
}

func conflictError(a, b *Plugin) error {
	return lang.Errorf("%s and %s cannot be played together", a.ID, b.ID)
}

// fitting returns those of the plugins that can be added to the built-in ones.
func (m *modePlugins) fitting(plugins []*Plugin) []*Plugin {
	return slices.DeleteFunc(plugins, func(p *Plugin) bool { return m.checkTogether([]*Plugin{p}) != nil })
}

// admit copies a list of plugins into the order of their IDs. It panics on one that is incomplete,
// or whose ID is that of another in the list or in the mode.
func (m *Mode) admit(plugins []Plugin) []*Plugin {
	known := m.Plugins()
	var sorted []*Plugin
	for _, p := range plugins {
		err := p.validate()
		if err != nil {
			panic("engine: " + err.Error())
		}
		namesake := findPlugin(known, p.ID)
		differs := namesake != nil && (namesake.Name != p.Name || namesake.Summary != p.Summary)
		if differs || findPlugin(sorted, p.ID) != nil {
			panic(fmt.Sprintf("engine: mode %s: two plugins have the ID %s; give each its own", m.ID, p.ID))
		}
		sorted = append(sorted, &p)
	}
	return mergePlugins(nil, sorted)
}

// mergePlugins returns a new list of both, in the order of their IDs. Where an ID is in both, the later wins.
func mergePlugins(earlier, later []*Plugin) []*Plugin {
	merged := append(withoutPlugins(earlier, later), later...)
	slices.SortFunc(merged, func(a, b *Plugin) int { return cmp.Compare(a.ID, b.ID) })
	return merged
}

func withoutPlugins(plugins, unwanted []*Plugin) []*Plugin {
	return slices.DeleteFunc(slices.Clone(plugins), func(p *Plugin) bool { return findPlugin(unwanted, p.ID) != nil })
}

func findPlugin(plugins []*Plugin, id string) *Plugin {
	for _, p := range plugins {
		if p.ID == id {
			return p
		}
	}
	return nil
}

func scheduleWith(schedule Schedule, plugins []*Plugin) Schedule {
	for _, p := range plugins {
		for _, system := range p.Systems {
			system.Name = cmp.Or(system.Name, p.Name)
			system.Changes = cmp.Or(system.Changes, p.Changes)
			system.plugin = p.ID
			schedule = schedule.With(system)
		}
	}
	return schedule
}

func controlsWith(controls Controls, plugins []*Plugin) Controls {
	for _, p := range plugins {
		if len(p.Bindings) > 0 {
			controls = controls.With(p.Bindings...)
		}
	}
	return controls
}

func sentencesWith(sentences map[string]lang.Sentences, plugins []*Plugin) map[string]lang.Sentences {
	all := map[string]lang.Sentences{}
	add := func(more map[string]lang.Sentences) {
		for tag, translated := range more {
			if all[tag] == nil {
				all[tag] = lang.Sentences{}
			}
			maps.Copy(all[tag], translated)
		}
	}
	for _, p := range plugins {
		add(p.Sentences)
	}
	add(sentences)
	return all
}

func drawPlugins(plugins []*Plugin, w *World, b *view.Board) {
	for _, p := range plugins {
		if p.Look != nil {
			p.Look(w, b)
		}
	}
}
