package engine

import (
	"reflect"

	"github.com/yohamta/donburi"

	"puyo64/engine/internal/deep"
)

// Hash sums up everything in the world: its generators, its plugins and every component of every entity,
// a variant's own too. The tick, and the order and IDs of the entities, are left out. It is the
// same on every platform, but changes when a component does, so compare it and never store it.
func (w *World) Hash() uint64 {
	hasher := deep.Hasher{StandIn: hashStandIn}
	var sum uint64
	for e := range w.All(spawned) {
		sum += hashEntity(&hasher, e)
	}
	return deep.Mix(sum+w.hashPlugins(), w.Rand.state)
}

// Hash sums up the [World.Hash] of each world.
func (s *Session) Hash() uint64 {
	var hash uint64
	for _, w := range s.worlds {
		hash = deep.Mix(hash, w.Hash())
	}
	return hash
}

// hashEntity tells components apart by name, because their IDs differ from program to program.
func hashEntity(hasher *deep.Hasher, e *donburi.Entry) uint64 {
	var sum uint64
	for _, component := range e.Archetype().ComponentTypes() {
		sum += hasher.Add(deep.MixString(0, component.Name()), valueOf(e, component))
	}
	return deep.Scramble(sum)
}

// valueOf returns a component of any type, where it is stored.
func valueOf(e *donburi.Entry, component donburi.IComponentType) reflect.Value {
	return reflect.NewAt(component.Typ(), e.Component(component)).Elem()
}

// hashStandIn keeps a component's hash from straying into the engine's and donburi's bookkeeping.
func hashStandIn(pointer any) (uint64, bool) {
	switch p := pointer.(type) {
	case *donburi.Entry:
		return uint64(p.Entity()), true
	case *Plugin:
		return deep.MixString(0, p.ID), true
	case donburi.IComponentType:
		return deep.MixString(0, p.Name()), true
	case *World, donburi.World, *donburi.Query, reflect.Type:
		return 1, true
	}
	return 0, false
}
