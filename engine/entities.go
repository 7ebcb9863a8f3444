package engine

import (
	"fmt"
	"iter"
	"sync"

	"github.com/yohamta/donburi"
	"github.com/yohamta/donburi/filter"
)

// entities wraps a donburi world so that its sharp edges cannot be reached.
type entities struct {
	ecs donburi.World
	// queries are per world: a shared one races between goroutines and keeps every world alive.
	queries map[donburi.IComponentType]*donburi.Query
	walked  []donburi.Entity // a stack of the entities that open loops have yet to visit
	root    *donburi.Entry   // holds the components that exist once
}

// spawned is the only set of components ever passed to Create, which panics on a set that
// was first reached by adding or removing a component. It also means that no entity can
// lose its last component, which panics too.
var spawned = donburi.NewTag("spawned")

// newWorldLock guards donburi's global counter of worlds.
var newWorldLock sync.Mutex

func newEntities() entities {
	newWorldLock.Lock()
	ecs := donburi.NewWorld()
	newWorldLock.Unlock()
	return entities{
		ecs:     ecs,
		queries: map[donburi.IComponentType]*donburi.Query{},
		root:    ecs.Entry(ecs.Create(spawned)),
	}
}

// Part is a component with its first value, ready for [World.Spawn].
type Part func(*donburi.Entry)

// With returns a part that holds a value.
func With[T any](component *donburi.ComponentType[T], value T) Part {
	return func(e *donburi.Entry) {
		e.AddComponent(component)
		component.SetValue(e, value)
	}
}

// Tagged returns a part that is only a mark.
func Tagged(tag donburi.IComponentType) Part {
	return func(e *donburi.Entry) { e.AddComponent(tag) }
}

// Spawn creates an entity. Use the entry at once and keep only its Entity: donburi hands
// the entry of a removed entity to the next one.
func (w *World) Spawn(parts ...Part) *donburi.Entry {
	e := w.ecs.Entry(w.ecs.Create(spawned))
	for _, part := range parts {
		part(e)
	}
	return e
}

// Entry returns the entry of a kept entity, or nil if it has been removed.
func (w *World) Entry(entity donburi.Entity) *donburi.Entry {
	if !w.ecs.Valid(entity) {
		return nil
	}
	return w.ecs.Entry(entity)
}

// All yields the entities that have a component as the loop begins. The loop may spawn,
// change and remove any entity. The order is repeatable but arbitrary, so let no rule depend on it.
func (w *World) All(component donburi.IComponentType) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) { w.each(component, yield) }
}

func (w *World) each(component donburi.IComponentType, yield func(*donburi.Entry) bool) {
	start := len(w.walked)
	for e := range w.query(component).Iter(w.ecs) {
		w.walked = append(w.walked, e.Entity())
	}
	for _, entity := range w.walked[start:] {
		if e := w.Entry(entity); e != nil && !yield(e) {
			break
		}
	}
	w.walked = w.walked[:start]
}

// First returns an entity that has a component, or nil.
func (w *World) First(component donburi.IComponentType) *donburi.Entry {
	e, _ := w.query(component).First(w.ecs)
	return e
}

// Count returns how many entities have a component.
func (w *World) Count(component donburi.IComponentType) int {
	return w.query(component).Count(w.ecs)
}

func (w *World) query(component donburi.IComponentType) *donburi.Query {
	query := w.queries[component]
	if query == nil {
		query = donburi.NewQuery(filter.Contains(component))
		w.queries[component] = query
	}
	return query
}

// Attach sets a component that exists once in the world, for [The] to find.
func Attach[T any](w *World, component *donburi.ComponentType[T], value T) {
	With(component, value)(w.root)
}

// The returns the world's one value of a component, to read or change.
func The[T any](w *World, component *donburi.ComponentType[T]) *T {
	if !w.root.HasComponent(component) {
		panic(fmt.Sprintf("engine: this world has no %v; call engine.Attach in the mode's Start", component.Typ()))
	}
	return component.Get(w.root)
}
