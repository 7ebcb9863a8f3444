package twists

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

var ledgeSprite = view.NewSprite("=",
	".......",
	"ooooooo",
	"ooooooo",
	".o...o.",
	".o...o.",
	"o.....o",
	".......",
)

// ledgeLevel is how many rows lie under the ledge.
const ledgeLevel = 2

var ledge = systems.NewKind(systems.Block{
	Name:  "Ledge",
	Tile:  view.Tile{Sprite: ledgeSprite},
	Parts: []engine.Part{engine.Tagged(components.Anchored)},
})

// ledgeDue says that this stage has yet to get its ledge.
var ledgeDue = donburi.NewComponentType[bool]().SetName("Ledge due")

// Ledge returns the hazard that puts a fixed block in the middle of the well.
func Ledge() engine.Plugin {
	return engine.Plugin{
		ID:      "ledge",
		Name:    "Ledge",
		Summary: "A ledge hangs in the middle column, until a target beside it sweeps it away.",
		Picture: ledge.Picture(view.Tile{}),
		Changes: engine.TheWorld,
		Hazard:  true,
		Start:   awaitLedge,
		Systems: []engine.System{
			{When: betweenStages, Run: awaitLedge},
			{When: systems.OnDealt, Run: buildLedge},
		},
	}
}

func awaitLedge(w *engine.World) { engine.Attach(w, ledgeDue, true) }

func buildLedge(w *engine.World) {
	due := engine.The(w, ledgeDue)
	laws := engine.The(w, systems.Rules).Laws
	column, row := laws.Columns/2, laws.Rows-1-ledgeLevel
	if *due && systems.Blocks(w)[column][row] == nil {
		ledge.PutOn(systems.SpawnBlock(w, column, row, rules.Dead))
	}
	*due = false
}
