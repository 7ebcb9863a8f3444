package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var diagonalSprite = view.NewSprite("/",
	".....gg",
	".....gg",
	"...yy..",
	"..yyy..",
	"..yy...",
	"gg.....",
	"gg.....",
)

// Diagonal returns the twist in which a slanting line can merge.
func Diagonal() engine.Plugin {
	return engine.Plugin{
		ID:      "diagonal",
		Name:    "Diagonal",
		Summary: "Number, operator, number down a slant can make the target too, which pays triple.",
		Picture: diagonalSprite.Picture(),
		Changes: engine.TheWorld,
		Hooks:   []engine.Hook{bot.Rating{Gain: 25}},
		Systems: []engine.System{{When: systems.OnSettled, Run: mergeDiagonal}},
	}
}

// mergeDiagonal merges one slanting run, read downward, into its lowest cell.
func mergeDiagonal(w *engine.World) {
	board := systems.Snapshot(w)
	laws := board.Laws()
	if hasUsualWave(&board) {
		return
	}
	for row := laws.Rows - 2; row > 0; row-- {
		for column := 1; column < laws.Columns-1; column++ {
			for _, slant := range [2]int{-1, +1} {
				top, middle, foot := board.At(column-slant, row-1), board.At(column, row), board.At(column+slant, row+1)
				if !makesTarget(&laws, top, middle, foot) {
					continue
				}
				grid := systems.Blocks(w)
				run := []*donburi.Entry{grid[column-slant][row-1], grid[column][row], grid[column+slant][row+1]}
				systems.MergeRun(w, run, run[2])
				systems.ShowWave(w)
				pay(w, 200, placeOf(run[2]))
				return
			}
		}
	}
}

func makesTarget(laws *rules.Laws, first, operator, second rules.Cell) bool {
	if !first.IsNumber() || !operator.IsOperator() || !second.IsNumber() {
		return false
	}
	result, ok := laws.Evaluate([]rules.Cell{first, operator, second})
	return ok && result == laws.Target
}
