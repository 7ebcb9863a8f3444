package twists

import (
	"strconv"
	"strings"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

const gluePercent = 15

var glue = rules.Operator{Sign: '~', Symbol: "&", Precedence: rules.ProductPrecedence + 1, Apply: sideBySide}

// Glue returns the twist with an operator that writes two numbers side by side.
func Glue() engine.Plugin {
	return engine.Plugin{
		ID:      "glue",
		Name:    "Glue",
		Summary: "Some operators are &: 2 & 4 makes 24, and pays that many points, up to 150.",
		Picture: view.Single(view.Tile{Shape: view.Operator, Hue: view.Purple, Label: glue.Symbol}),
		Changes: engine.TheWorld,
		Hooks: []engine.Hook{
			systems.DealOperator(glue, gluePercent),
			bot.Rating{Gain: 17, Suits: []string{"spill", "compost", "finale"}},
		},
		Systems: []engine.System{{When: systems.OnMerged, Run: payForGlue}},
	}
}

func sideBySide(a, b int) (int, bool) {
	joined, err := strconv.Atoi(strconv.Itoa(a) + strconv.Itoa(b))
	return joined, err == nil
}

func payForGlue(w *engine.World) {
	const most = 150
	for merge := range eventsOf(w, engine.Merged) {
		if strings.Contains(merge.Text, glue.Symbol) && merge.Value > 0 {
			w.AddScore(min(merge.Value, most), merge.At)
		}
	}
}
