package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var rustSprite = view.NewSprite("x+",
	"..oro..",
	"..roo..",
	"oorrooo",
	"roorror",
	"ooroooo",
	"..orr..",
	"..roo..",
)

// Rust returns the hazard under which clutter stays.
func Rust() engine.Plugin {
	return engine.Plugin{
		ID:      "rust",
		Name:    "Rust",
		Summary: "A target sweeps nothing from the cells round it.",
		Picture: rustSprite.Picture(),
		Changes: engine.BetweenMoves,
		Hazard:  true,
		Hooks:   []engine.Hook{bot.Rating{Gain: -16}, systems.Amend(func(config *rules.Config) { config.Sweeps = false })},
	}
}
