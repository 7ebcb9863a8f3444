package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var patienceSprite = view.NewSprite("8",
	"ooooooo",
	".yyyyy.",
	"..yyy..",
	"...y...",
	"..w.w..",
	".wyyyw.",
	"ooooooo",
)

// waited counts the pairs that have landed since the last target.
var waited = donburi.NewComponentType[int]().SetName("Patience")

// Patience returns the twist that makes up for a long wait.
func Patience() engine.Plugin {
	return engine.Plugin{
		ID:      "patience",
		Name:    "Patience",
		Summary: "Each pair that you drop adds to what the next target pays.",
		Picture: patienceSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 22, Suits: []string{"finale"}}},
		Systems: []engine.System{
			{When: betweenStages, Run: endWait},
			{When: systems.OnLanded, Run: func(w *engine.World) { *engine.The(w, waited)++ }},
			{When: systems.OnVanished, Run: payForWait},
		},
		Start: endWait,
	}
}

func endWait(w *engine.World) { engine.Attach(w, waited, 0) }

func payForWait(w *engine.World) {
	for vanished := range eventsOf(w, engine.Vanished) {
		pairs := engine.The(w, waited)
		pay(w, 12*(*pairs), vanished.At)
		*pairs = 0
	}
}
