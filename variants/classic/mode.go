// Package classic is the original six-stage game, and the look and controls that every other
// game of numbers and operators borrows.
//
// A variant usually takes [Mode] and changes its ID, name and schedule. One that shows other
// figures builds its look from [DrawWell] and [NextPanel], and gives a block of its own a
// shape with [Appearance].
package classic

import (
	"slices"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
)

// Mode returns Classic.
func Mode() engine.Mode {
	mode := engine.Mode{
		ID:         "classic",
		Name:       "Classic",
		Summary:    "The original: reach the goal in each of six stages.",
		Start:      start,
		Schedule:   systems.Schedule(),
		Look:       look,
		Controls:   Controls(),
		Point:      Point,
		Hint:       hint,
		Demo:       demo,
		Lessons:    lessons(),
		TakesRules: true,
	}
	mode.SetCoach(Coach)
	return mode
}

func start(w *engine.World, setup engine.Setup) error {
	config, err := ParseRules([]byte(setup.Text))
	if err != nil {
		return err
	}
	Begin(w, config)
	return nil
}

// Begin is [systems.Start] for rules that a player may have written. A game whose pairs never fall
// is untimed, and one whose target cannot be made begins with a warning.
func Begin(w *engine.World, config rules.Config) {
	systems.Start(w, config)
	declareTerms(w)
}

func declareTerms(w *engine.World) {
	config := engine.The(w, systems.Rules)
	lawful := systems.Lawful(w) // otherwise a variant's own systems may make any number
	terms := engine.Terms{Untimed: config.Stages[0].Speed == 0, Reteach: reteach(*config, lawful)}
	terms.Summary = summarise(*config)
	terms.Warning = warnOfUnused(config.Unused)
	if !systems.ForeseenByLaws(w) {
		terms.NoReview = lang.Phrasef("the judge knows only the usual rules, and this game adds its own")
	}
	if lawful && !config.CanMakeTarget() {
		terms.Warning = lang.Phrasef("These numbers and operators can never make %d.", config.Target)
	}
	w.Declare(terms)
}

// WithOperator returns a mode that deals a new operator in so many of every hundred pairs.
// The systems, the look, the ghost and the bots all learn of it from the world's laws.
func WithOperator(mode engine.Mode, operator rules.Operator, percent int) engine.Mode {
	startWithout := mode.Start
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		err := startWithout(w, setup)
		if err != nil {
			return err
		}
		config := engine.The(w, systems.Rules)
		config.Laws = config.With(operator)
		config.Extra = slices.Concat(config.Extra, []rules.Share{{Operator: operator.Cell(), Percent: percent}})
		declareTerms(w)
		return nil
	}
	return mode
}
