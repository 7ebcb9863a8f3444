package twists

import (
	"puyo64/bot"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

var pillarSprite = view.NewSprite("||",
	"yyyyyyy",
	".yyyyy.",
	"..yoy..",
	"..yoy..",
	"..yoy..",
	".yyyyy.",
	"yyyyyyy",
)

// Pillar returns the twist that rewards one column.
func Pillar() engine.Plugin {
	return engine.Plugin{
		ID:        "pillar",
		Name:      "Pillar",
		Summary:   "A target in the middle column pays double.",
		Picture:   pillarSprite.Picture(),
		Changes:   engine.ScoreOnly,
		Conflicts: paysLater,
		Hooks:     []engine.Hook{bot.Rating{Gain: 24}},
		Systems:   []engine.System{{When: systems.OnPaid, Run: doubleTheMiddle}},
	}
}

func doubleTheMiddle(w *engine.World) {
	middle := engine.The(w, systems.Rules).Columns / 2
	for vanished := range eventsOf(w, engine.Vanished) {
		if vanished.Cell().Column == middle {
			systems.Multiply(w, 2)
			return
		}
	}
}
