package ui_test

import (
	"slices"
	"testing"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/view"
)

// answersOn returns all on a board that does a sum for the player.
func answersOn(board *view.Board) []string {
	answers, tiles := slices.Clone(board.Ghost.Lines), slices.Clone(board.Tiles)
	for _, panel := range slices.Concat(board.Left, board.Right) {
		for _, picture := range panel.Pictures {
			tiles = append(tiles, picture.Tiles...)
		}
		if panel.Label == "Waves" {
			answers = append(answers, panel.Note)
		}
	}
	for _, tile := range tiles {
		if tile.Note != "" {
			answers = append(answers, tile.Note)
		}
	}
	return answers
}

func TestWithoutTheGhostNothingGivesAnAnswer(t *testing.T) {
	for _, config := range []app.Config{{Mode: "classic", RulesFile: "../../../../examples/rules/bonds.toml"}, {Mode: "cascade"}} {
		for settings, wantsAnswers := range map[string]bool{"ghost = true": true, "ghost = false": false} {
			config.Seed = apptest.Seed(1)
			config.Home = t.TempDir()
			screentest.WriteFile(t, config.Home, "settings.toml", settings)
			p := screentest.Start(t, config)
			var answers []string
			for _, position := range []engine.Key{"1", "3", "4", "1", "3"} {
				answers = append(answers, answersOn(p.Board())...)
				p.Tap(position, engine.KeySpace)
				p.Ticks(120)
			}
			if len(answers) > 0 != wantsAnswers {
				t.Errorf("%s with %s gives %q", config.Mode, settings, answers)
			}
		}
	}
}
