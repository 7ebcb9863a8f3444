package engine

import (
	"cmp"
	"fmt"
	"slices"
)

// System is one named step of a tick. It keeps no state of its own: all state is in the world.
type System struct {
	// Name is for people, and for [Schedule.InsertAfter]. No rule depends on it.
	Name string
	Run  func(*World)
	// When is the system's place in a tick, and the ticks in which it runs. A plugin's systems need
	// one. A system without one runs in every tick, where it was put.
	When Moment
	// Changes declares what the system may change. enginetest.Check catches a false claim.
	Changes Scope

	plugin string    // the ID of the plugin that brought it
	trials *verdicts // shared by the systems of one schedule
}

// Moment is a place in a tick, with a condition. Package systems has those of the game of pairs.
type Moment struct {
	// Slot orders the moments of one game, from 1. Systems in the same slot run in the order of
	// their plugins' IDs.
	Slot int
	// Sole says that the slot holds one system, so a plugin's system takes the place of the mode's.
	Sole bool
	// Condition is Holds in a few words, for the inspector.
	Condition string
	// Holds reports whether the system has work now. If it is nil, the system runs in every tick.
	Holds func(*World) bool
}

// If returns the same place in the tick with another condition.
func (m Moment) If(condition string, holds func(*World) bool) Moment {
	m.Condition = condition
	m.Holds = holds
	return m
}

// Scope is what a system or a plugin may change. The narrower the scope, the more the engine can know without
// running the system: forecasts become cheaper, and reviews and editors stay available.
type Scope uint8

// The scopes, from the widest. All but the first promise that every piece of state is in the world.
const (
	// Anything promises nothing. The engine tries such a game out before it trusts a copy of it.
	Anything Scope = iota
	// TheWorld is any part of the world, at any time.
	TheWorld
	// BetweenMoves is any part of the world, but no block, law or phase from the dealing of a piece
	// until the board is next at rest.
	BetweenMoves
	// ScoreOnly is the score and components of its own, and never a block, a law or the phase.
	ScoreOnly
	// ByTheLaws is for the systems that do exactly what the game's searches expect of their slot.
	ByTheLaws
)

// Schedule is the systems of a game, in the order in which they run each tick. Its methods
// return a changed copy, and panic on a name that is not in it.
type Schedule []System

// InsertAfter adds systems after the named one.
func (s Schedule) InsertAfter(name string, systems ...System) Schedule {
	return slices.Insert(slices.Clone(s), s.index(name)+1, systems...).untried()
}

// InsertBefore adds systems before the named one.
func (s Schedule) InsertBefore(name string, systems ...System) Schedule {
	return slices.Insert(slices.Clone(s), s.index(name), systems...).untried()
}

// Replace has run do the work of the named system. It runs in every tick, and may change [Anything].
func (s Schedule) Replace(name string, run func(*World)) Schedule {
	i := s.index(name)
	changed := slices.Clone(s)
	changed[i] = System{Name: name, Run: run, When: s[i].When.If("", nil)}
	return changed.untried()
}

// With adds systems at their moments. One for a sole slot replaces the system that is there.
func (s Schedule) With(systems ...System) Schedule {
	changed := slices.Clone(s)
	for _, system := range systems {
		changed = changed.place(system)
	}
	return changed.untried()
}

// place puts a system before the first that belongs after it. It may change s.
func (s Schedule) place(system System) Schedule {
	if system.When.Slot == 0 {
		panic(fmt.Sprintf("engine: system %q has no place in a tick; give it a When, such as systems.OnSettled", system.Name))
	}
	for i, other := range s {
		sameSlot := other.When.Slot == system.When.Slot
		if sameSlot && system.When.Sole {
			s[i] = system
			return s
		}
		if other.When.Slot > system.When.Slot || sameSlot && other.plugin > system.plugin {
			return slices.Insert(s, i, system)
		}
	}
	return append(s, system)
}

// Declaring returns the schedule with a scope for each system that has none.
func (s Schedule) Declaring(scope Scope) Schedule {
	changed := slices.Clone(s)
	for i := range changed {
		changed[i].Changes = cmp.Or(changed[i].Changes, scope)
	}
	return changed.untried()
}

// Names lists the systems in order.
func (s Schedule) Names() []string {
	names := make([]string, len(s))
	for i, system := range s {
		names[i] = system.Name
	}
	return names
}

func (s Schedule) index(name string) int {
	i := slices.Index(s.Names(), name)
	if i < 0 {
		panic(fmt.Sprintf("engine: no system is named %q; use one of %q", name, s.Names()))
	}
	return i
}
