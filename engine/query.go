package engine

import (
	"iter"
	"slices"

	"github.com/yohamta/donburi"
)

// Query selects the entities of a world that have some components and lack others. Make one
// where it is used: it costs nothing until it is walked.
type Query struct {
	world         *World
	with, without []donburi.IComponentType
}

// Query selects the entities that have all of the components.
func (w *World) Query(components ...donburi.IComponentType) Query {
	return Query{world: w, with: components}
}

// Without leaves out the entities that have any of the components.
func (q Query) Without(components ...donburi.IComponentType) Query {
	if q.without != nil {
		components = slices.Concat(q.without, components)
	}
	q.without = components
	return q
}

// All yields the entities that match as the loop begins. The loop may spawn, change and remove
// any entity. The order is repeatable but arbitrary, so let no rule depend on it.
func (q Query) All() iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) { q.each(yield) }
}

// First returns an entity that matches, or nil.
func (q Query) First() *donburi.Entry {
	for group := range q.groups {
		return q.world.ecs.Entry(group[0])
	}
	return nil
}

// Count returns how many entities match.
func (q Query) Count() int {
	count := 0
	for group := range q.groups {
		count += len(group)
	}
	return count
}

// each lists the entities before it visits any, because donburi reorders them as they change.
func (q Query) each(yield func(*donburi.Entry) bool) {
	w := q.world
	start := len(w.pending)
	for group := range q.groups {
		w.pending = append(w.pending, group...)
	}
	for _, entity := range w.pending[start:] {
		if w.ecs.Valid(entity) && !yield(w.ecs.Entry(entity)) {
			break
		}
	}
	w.pending = w.pending[:start]
}

// groups yields the entities of each matching archetype: donburi stores together the entities
// that have the same set of components. No group is empty.
func (q Query) groups(yield func([]donburi.Entity) bool) {
	for _, archetype := range q.world.ecs.Archetypes() {
		if archetype.Count() == 0 || !q.matches(archetype.ComponentTypes()) {
			continue
		}
		if !yield(archetype.Entities()) {
			return
		}
	}
}

func (q Query) matches(has []donburi.IComponentType) bool {
	for _, component := range q.with {
		if !slices.Contains(has, component) {
			return false
		}
	}
	for _, component := range q.without {
		if slices.Contains(has, component) {
			return false
		}
	}
	return true
}
