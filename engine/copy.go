package engine

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"puyo64/components"
	"puyo64/engine/internal/deep"
	"puyo64/engine/internal/mirror"
)

// Immutable marks a pointer type whose values never change, such as a table of rules.
// Copies of a world share such values, so pointers to them still compare equal.
type Immutable interface{ Immutable() }

var errMidTick = errors.New("a world can be copied only between ticks: copy it in Look or Hint, not in a system")

// Copy returns a world that shares nothing with w and has no rival. Run it with [World.Step] to
// see what would happen, and [World.Recycle] it afterwards: the next copy then takes a few
// microseconds. Entities keep their IDs, and components may be of any type.
//
// It fails if the copy would not play as w does: when a component holds a channel or a pointer into
// the middle of another value, or when the mode keeps state outside its worlds.
func (w *World) Copy() (*World, error) {
	if w.stepping {
		return nil, errMidTick
	}
	if w.session != nil {
		err := w.session.checkCopyable()
		if err != nil {
			return nil, err
		}
	}
	return w.copy()
}

// Recycle hands back a world that [World.Copy] returned, so that a later copy can reuse its memory.
// Nothing of it may be used afterwards.
func (w *World) Recycle() {
	if w.image == nil || w.session != nil || w.lineup == nil {
		panic("engine: only a world from World.Copy can be recycled, and only once")
	}
	w.lineup = nil
	if !w.stepping { // a tick that ended in a panic may have left donburi's tables half changed
		spareWorlds.Put(w)
	}
}

// Step runs one tick of a world that [World.Copy] returned. It does nothing once the game is over.
func (w *World) Step(action Action) {
	if w.session != nil {
		panic("engine: this world belongs to a session; call Session.Step, or step a World.Copy")
	}
	if w.progress.Status.Over() {
		return
	}
	w.stepping = true
	w.run(action)
	w.stepping = false
}

func (s *state) copyState() (state, error) {
	twin := *s
	twin.presses = slices.Clip(s.presses)
	twin.trace.Checkpoints = slices.Clip(s.trace.Checkpoints)
	twin.leads = slices.Clone(s.leads)
	twin.worlds = nil
	for _, w := range s.worlds {
		copied, err := w.copy()
		if err != nil {
			return state{}, err
		}
		for _, events := range w.past {
			copied.past = append(copied.past, slices.Clone(events))
		}
		twin.worlds = append(twin.worlds, copied)
	}
	return twin, nil
}

// spareWorlds holds the copies that have been recycled.
var spareWorlds = sync.Pool{New: func() any {
	ecs := newECS()
	return &World{entities: entities{ecs: ecs}, image: &image{mirror: mirror.New(ecs)}}
}}

// image is what a copied world keeps so that it can be overwritten with another.
type image struct {
	mirror *mirror.Mirror
	copier deep.Copier
}

// copy does the work of [World.Copy]. It leaves out the events of past ticks, which only a rival would read.
func (w *World) copy() (*World, error) {
	twin := spareWorlds.Get().(*World)
	own := *twin
	shallow := own.image.mirror.Reflect(w.ecs)

	*twin = *w
	twin.session, twin.rival, twin.image = nil, nil, own.image
	twin.entities = entities{ecs: own.ecs, root: own.ecs.Entry(w.root.Entity()), pending: own.pending[:0], once: own.once}
	clear(twin.once)
	twin.progress = The(twin, components.Progress)
	twin.luck = copyInto(own.luck, w.luck)
	twin.events = copyInto(own.events, w.events)
	twin.past = nil

	err := own.image.copier.Detach(shallow, func() { w.redirect(&own.image.copier, twin) })
	if err != nil {
		return nil, fmt.Errorf("this world cannot be copied: %w", err)
	}
	return twin, nil
}

// copyInto returns a copy of a slice, in the memory of a spare one if that has room.
func copyInto[T any](spare, original []T) []T { return append(spare[:0], original...) }

// redirect tells a copier that a pointer to a part of w must become a pointer to the same part of its twin.
func (w *World) redirect(copier *deep.Copier, twin *World) {
	copier.Redirect(reflect.ValueOf(w), reflect.ValueOf(twin))
	copier.Alias(reflect.ValueOf(&w.Rand), reflect.ValueOf(&twin.Rand))
	copier.Redirect(reflect.ValueOf(w.ecs), reflect.ValueOf(twin.ecs))
	for e := range w.All(spawned) {
		copied := twin.Entry(e.Entity())
		copier.Redirect(reflect.ValueOf(e), reflect.ValueOf(copied))
		for _, component := range e.Archetype().ComponentTypes() {
			copier.Redirect(valueOf(e, component).Addr(), valueOf(copied, component).Addr())
		}
	}
}
