package puzzle

import (
	"puyo64/engine"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/generate"
	"puyo64/variants/puzzle/internal/skill"
)

// Practice returns the mode whose puzzles are made to order. A game of it is one puzzle: the one in its setup's Text,
// or else one that follows from its seed and its skill.
func Practice() engine.Mode {
	puzzles := Mode()
	return engine.Mode{
		ID:       "practice",
		Name:     "Practice",
		Summary:  "Times tables, number bonds and more, in fresh puzzles at your own level.",
		Start:    startPractice,
		Schedule: puzzles.Schedule,
		Look:     puzzles.Look,
		Controls: practiceControls(),
		Options:  []engine.Option{skillOption()},
		Untimed:  true,
		Result:   result,
		Point:    puzzles.Point,
		Hint:     hint,
		Trainer:  Trainer(),
	}
}

func practiceControls() engine.Controls {
	return classic.Controls().With(
		engine.Bind(engine.Undo, "undo", "z", "u", engine.KeyBackspace),
		engine.Bind(engine.Restart, "restart", "r"),
	)
}

// anySkill leaves the choice to the pupil or, where there is none, to the seed.
const anySkill = "any"

func skillOption() engine.Option {
	option := engine.Option{Name: engine.SkillOption, Label: "Skill", Values: []string{anySkill}, Implicit: true}
	for _, s := range skill.All {
		option.Values = append(option.Values, s.ID)
	}
	return option
}

func startPractice(w *engine.World, setup engine.Setup) error {
	if setup.Text == "" {
		random := engine.NewRand(setup.Seed)
		chosen, err := skill.Find(setup.Options[engine.SkillOption])
		if err != nil { // the session has checked the option, so it was left out
			chosen = skill.All[random.Intn(len(skill.All))]
		}
		puzzle, _ := generate.Puzzle(generate.Request{Skill: chosen, Pairs: 1}, &random, func() bool { return true })
		setup.Text = puzzle.String()
	}
	return start(w, setup)
}
