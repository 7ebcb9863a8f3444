package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var snowballSprite = view.NewSprite("oO",
	"...ccc.",
	"..ccccc",
	"..ccccc",
	"..ccccc",
	"cc.ccc.",
	"cc.....",
	"wwwwwww",
)

// snowball counts the targets that have been made since the twist joined the game.
var snowball = donburi.NewComponentType[int]().SetName("Snowball")

// Snowball returns the twist that grows for as long as it is held.
func Snowball() engine.Plugin {
	return engine.Plugin{
		ID:      "snowball",
		Name:    "Snowball",
		Summary: "Each target pays a little more than the last, for as long as you keep this.",
		Picture: snowballSprite.Picture(),
		Changes: engine.ScoreOnly,
		Hooks:   []engine.Hook{bot.Rating{Gain: 22}},
		Systems: []engine.System{{When: systems.OnVanished, Run: rollSnowball}},
		Start:   func(w *engine.World) { engine.Attach(w, snowball, 0) },
	}
}

func rollSnowball(w *engine.World) {
	size := engine.The(w, snowball)
	for vanished := range eventsOf(w, engine.Vanished) {
		*size++
		pay(w, 2*(*size), vanished.At)
	}
}
