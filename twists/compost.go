package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var compostSprite = view.NewSprite("Y",
	".gg.gg.",
	".ggggg.",
	"...g...",
	"...g...",
	".wwwww.",
	"wwwwwww",
	"wwwwwww",
)

// Compost returns the twist that pays for mistakes.
func Compost() engine.Plugin {
	return engine.Plugin{
		ID:        "compost",
		Name:      "Compost",
		Summary:   "Each dead block that you make pays nearly as much as a target.",
		Picture:   compostSprite.Picture(),
		Changes:   engine.ScoreOnly,
		Hooks:     []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"broom"}}},
		Systems:   []engine.System{{When: systems.OnDied, Run: payForDead}},
		Conflicts: []string{"spill"}, // under which nothing dies of being too large
	}
}

func payForDead(w *engine.World) {
	for died := range eventsOf(w, engine.Died) {
		pay(w, 90, died.At)
	}
}
