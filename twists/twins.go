package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var twinsSprite = view.NewSprite("==",
	".ggggg.",
	".g.g.g.",
	".ggggg.",
	".......",
	".ggggg.",
	".g.g.g.",
	".ggggg.",
)

// Twins returns the twist in which equal numbers need no operator.
func Twins() engine.Plugin {
	return engine.Plugin{
		ID:      "twins",
		Name:    "Twins",
		Summary: "A number on top of its equal adds to it and pays, unless that would pass the target.",
		Picture: twinsSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 18, Suits: []string{"halves", "ember"}}},
		Systems: []engine.System{{When: systems.OnSettled, Run: addTwins}},
	}
}

// addTwins merges one pair of twins, by a plus that is there only for that merge.
func addTwins(w *engine.World) {
	board := systems.Snapshot(w)
	laws := board.Laws()
	if hasUsualWave(&board) {
		return
	}
	for column := range laws.Columns {
		for row := laws.Rows - 1; row > 0; row-- {
			cell := board.At(column, row)
			if !cell.IsNumber() || cell != board.At(column, row-1) || int(cell) > laws.Target/2 {
				continue
			}
			grid := systems.Blocks(w)
			upper, lower := grid[column][row-1], grid[column][row]
			plus := systems.SpawnBlock(w, column, row-1, rules.Plus)
			systems.MergeRun(w, []*donburi.Entry{upper, plus, lower}, lower)
			systems.ShowWave(w)
			pay(w, 50, placeOf(lower))
			return
		}
	}
}
