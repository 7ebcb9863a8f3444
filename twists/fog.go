package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var fogSprite = view.NewSprite("~~",
	".......",
	".wwww..",
	"wwwwww.",
	".......",
	"..wwww.",
	".wwwwww",
	".......",
)

// hiddenPairs is more than any game shows.
const hiddenPairs = 100

// Fog returns the hazard that hides the coming pairs.
func Fog() engine.Plugin {
	return engine.Plugin{
		ID:      "fog",
		Name:    "Fog",
		Summary: "You cannot see the coming pairs.",
		Picture: fogSprite.Picture(),
		Changes: engine.BetweenMoves,
		Hazard:  true,
		Hooks:   []engine.Hook{bot.Rating{Gain: -30}, systems.Previews(-hiddenPairs)},
	}
}
