package engine

import (
	"fmt"
	"iter"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"

	"puyo64/engine/internal/mirror"
)

// entities wraps a donburi world so that no caller can fall into the traps that docs/architecture.md lists.
type entities struct {
	ecs     donburi.World
	root    *donburi.Entry   // holds the components that exist once
	once    []unsafe.Pointer // the root's values that have been looked up, by component ID
	pending []donburi.Entity // a stack of the entities that open loops have yet to visit
}

// spawned is the only set of components ever passed to Create, which panics on a set that
// was first reached by adding or removing a component. It also means that no entity can
// lose its last component, which panics too.
var spawned = donburi.NewTag("spawned")

// newECSLock guards donburi's global counter of worlds.
var newECSLock sync.Mutex

func newECS() donburi.World {
	newECSLock.Lock()
	defer newECSLock.Unlock()
	return donburi.NewWorld()
}

func newEntities() entities {
	ecs := newECS()
	root := ecs.Create(spawned)
	return entities{ecs: ecs, root: ecs.Entry(root)}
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

// Entry returns the entry of a kept entity. It is nil if the entity has been removed, or was made
// in a copy of this world.
func (w *World) Entry(entity donburi.Entity) *donburi.Entry {
	if !mirror.HasIssued(w.ecs, entity) || !w.ecs.Valid(entity) {
		return nil
	}
	return w.ecs.Entry(entity)
}

// All yields the entities that have a component. It is short for w.Query(component).All().
func (w *World) All(component donburi.IComponentType) iter.Seq[*donburi.Entry] {
	return func(yield func(*donburi.Entry) bool) { w.Query(component).each(yield) }
}

// First returns an entity that has a component, or nil.
func (w *World) First(component donburi.IComponentType) *donburi.Entry {
	return w.Query(component).First()
}

// Count returns how many entities have a component.
func (w *World) Count(component donburi.IComponentType) int {
	return w.Query(component).Count()
}

// Attach sets a component that exists once in the world, for [The] to find.
func Attach[T any](w *World, component *donburi.ComponentType[T], value T) {
	With(component, value)(w.root)
	w.lookUp(component) // it has a new place if it had been removed
}

// Has reports whether [Attach] has given the world a component.
func (w *World) Has(component donburi.IComponentType) bool {
	return w.root.HasComponent(component)
}

// The returns the world's one value of a component, to read or change.
func The[T any](w *World, component *donburi.ComponentType[T]) *T {
	id := int(component.Id())
	if id < len(w.once) && w.once[id] != nil {
		return (*T)(w.once[id])
	}
	return (*T)(w.lookUp(component))
}

// lookUp finds the world's one value of a component, and remembers where it is, because every tick asks many
// times.
func (w *World) lookUp(component donburi.IComponentType) unsafe.Pointer {
	if !w.Has(component) {
		panic(fmt.Sprintf("engine: this world has no %v; call engine.Attach in the mode's Start", component.Typ()))
	}
	id := int(component.Id())
	for len(w.once) <= id {
		w.once = append(w.once, nil)
	}
	w.once[id] = w.root.Component(component)
	return w.once[id]
}
