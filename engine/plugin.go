package engine

import (
	"fmt"
	"slices"

	"puyo64/lang"
	"puyo64/view"
)

// Plugin is one addition to a game, with all that it needs. It needs an ID and a Name.
//
// A mode has a plugin in one of three ways: always ([Mode.With]), if the player chooses it as a
// twist ([Mode.Offering]), or when a system adds it in the middle of a game ([Mode.Stocking]).
// Several combine, in the order of their IDs, however they were listed.
type Plugin struct {
	ID      string // for --with and in stored files: lower-case letters, digits and "-"
	Name    string
	Summary string // one sentence
	Picture view.Picture
	// Hazard says that it only makes the game harder.
	Hazard bool
	// Quiet says that it is part of the game's usual rules, so the ghost does not name it.
	Quiet bool
	// Conflicts lists the IDs of the plugins that it cannot be played with. It is enough that one
	// of the two names the other.
	Conflicts []string

	// Start attaches its state. It runs after the mode's own Start, or when the plugin is added.
	Start func(*World)
	// Stop runs when the plugin is removed in the middle of a game. Its components stay.
	Stop func(*World)
	// Systems each run at their moment, such as systems.OnSettled.
	Systems []System
	// Hooks answer the questions that the game's own systems ask, such as what to deal.
	Hooks []Hook
	// Changes declares what its hooks may change, and each system that does not say.
	Changes Scope

	// Look adds its panels and marks to a board that the mode has drawn.
	Look func(*World, *view.Board)
	// Bindings are the keys that it adds.
	Bindings []Binding
	// Sentences translate its words, by language tag, such as "ko".
	Sentences map[string]lang.Sentences
}

// Immutable lets copies of a world share a plugin.
func (*Plugin) Immutable() {}

// Hook is a value that a plugin gives to the systems of a game, which find it with [Hooks].
// Packages systems and bot have those of the game of pairs.
type Hook interface {
	// IsHook only marks the type, so that a bare function is not taken for a hook and then ignored.
	IsHook()
}

// SoleHook is a hook that takes something which only one plugin in a game can have.
type SoleHook interface {
	Hook
	// Takes names that thing, such as "the sign &".
	Takes() string
}

// ConflictsWith reports whether two plugins cannot be in one game: one names the other, or both
// replace the same system, or their hooks take the same thing.
func (p *Plugin) ConflictsWith(other *Plugin) bool {
	if p.ID == other.ID {
		return false
	}
	return p.excludes(other) || slices.ContainsFunc(p.Systems, other.replaces)
}

func (p *Plugin) excludes(other *Plugin) bool {
	return slices.Contains(p.Conflicts, other.ID) || slices.Contains(other.Conflicts, p.ID) ||
		slices.ContainsFunc(p.Hooks, other.competesWith)
}

// competesWith reports whether one of the plugin's hooks takes what another hook does.
func (p *Plugin) competesWith(hook Hook) bool {
	wanted, ok := hook.(SoleHook)
	return ok && slices.ContainsFunc(p.Hooks, func(own Hook) bool {
		held, ok := own.(SoleHook)
		return ok && held.Takes() == wanted.Takes()
	})
}

// replaces reports whether one of the plugin's systems takes the sole slot that a system wants.
func (p *Plugin) replaces(system System) bool {
	sameSlot := func(own System) bool { return own.When.Slot == system.When.Slot }
	return system.When.Sole && slices.ContainsFunc(p.Systems, sameSlot)
}

func (p *Plugin) validate() error {
	if !validID.MatchString(p.ID) || p.Name == "" {
		return fmt.Errorf("plugin %q needs a Name, and an ID of 1 to 32 lower-case letters, digits or dashes", p.ID)
	}
	for _, system := range p.Systems {
		if system.Run == nil || system.When.Slot == 0 {
			return fmt.Errorf("system %q of plugin %s needs a Run, and a When such as systems.OnSettled", system.Name, p.ID)
		}
	}
	return nil
}
