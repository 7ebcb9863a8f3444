package engine

import (
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/engine/internal/deep"
)

// Immutable marks a pointer type whose values never change, such as a table of rules.
// Copies of a world share such values, so pointers to them still compare equal.
type Immutable interface{ Immutable() }

var errMidTick = errors.New("a world can be copied only between ticks: copy it in Look or Hint, not in a system")

// Copy returns a world that shares nothing with w and has no rival. Run it with [World.Step] to
// see what would happen. Entities keep their IDs, and components may be of any type.
//
// It fails if the copy would not play as w does: when a component holds a channel or a pointer into
// the middle of another value, or when the mode keeps state outside its worlds.
func (w *World) Copy() (*World, error) {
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
func (w *World) Recycle() {}

// Step runs one tick of a world that [World.Copy] returned. It does nothing once the game is over.
func (w *World) Step(action Action) {
	if w.session != nil {
		panic("engine: this world belongs to a session; call Session.Step, or step a World.Copy")
	}
	if !w.progress.Status.Over() {
		w.run(action)
	}
}

// Copy returns a session that goes its own way from here. It fails where [World.Copy] does.
func (s *Session) Copy() (*Session, error) {
	err := s.checkCopyable()
	if err != nil {
		return nil, err
	}
	state, err := s.copyState()
	if err != nil {
		return nil, err
	}
	twin := &Session{mode: s.mode, setup: s.setup, trial: s.trial, history: s.history.copy()}
	twin.adopt(state)
	return twin, nil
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
		twin.worlds = append(twin.worlds, copied)
	}
	return twin, nil
}

func (w *World) copy() (*World, error) {
	twin := *w
	twin.session, twin.rival = nil, nil
	copier := deep.NewCopier(isShared)
	copier.Redirect(w, &twin)
	copier.Redirect(&w.Rand, &twin.Rand)
	for e := range w.All(spawned) {
		for _, component := range e.Archetype().ComponentTypes() {
			copier.Declare(e.Component(component), component.Typ())
		}
	}
	err := copier.Detach(&twin)
	if err != nil {
		return nil, fmt.Errorf("this world cannot be copied: %w", err)
	}
	renumber(twin.ecs)
	return &twin, nil
}

func isShared(pointer any) bool {
	switch pointer.(type) {
	case Immutable, donburi.IComponentType, reflect.Type:
		return true
	}
	return false
}

// renumber gives a copied donburi world an ID of its own, which donburi offers no way to do.
// Its queries remember by that ID what they found in a world.
func renumber(ecs donburi.World) {
	id := reflect.ValueOf(ecs).Elem().FieldByName("id")
	*(*donburi.WorldId)(id.Addr().UnsafePointer()) = newECS().Id()
}
