package engine

import (
	"fmt"
	"slices"
)

// System is one named step of a tick. It keeps no state of its own: all state is in the world.
type System struct {
	Name string
	Run  func(*World)
}

// Schedule is the systems of a game, in the order in which they run each tick. Its methods
// return a changed copy, and panic on a name that is not in it.
type Schedule []System

// InsertAfter adds systems after the named one.
func (s Schedule) InsertAfter(name string, systems ...System) Schedule {
	return slices.Insert(slices.Clone(s), s.index(name)+1, systems...)
}

// InsertBefore adds systems before the named one.
func (s Schedule) InsertBefore(name string, systems ...System) Schedule {
	return slices.Insert(slices.Clone(s), s.index(name), systems...)
}

// Replace has run do the work of the named system.
func (s Schedule) Replace(name string, run func(*World)) Schedule {
	changed := slices.Clone(s)
	changed[s.index(name)].Run = run
	return changed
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
