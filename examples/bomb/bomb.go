// Package bomb is Classic with one more system: every sixth pair carries a bomb in place of
// its operator, and the bomb blows away the blocks round the place where it comes to rest.
package bomb

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

const (
	pairsPerBomb   = 6
	pointsPerBlock = 2
)

// fuse marks the block that is a bomb.
var fuse = donburi.NewTag("fuse")

// Mode returns the game, for either frontend's Main. The ghost shows each blast before it happens,
// because it is worked out by running this schedule on a copy of the world.
func Mode() engine.Mode {
	mode := classic.Mode()
	mode.ID = "bomb"
	mode.Name = "Bombs"
	mode.Summary = "Classic, but every sixth pair carries a bomb."
	mode.Brand = view.Brand{Title: "Bombs", Hue: view.Red}
	mode.Schedule = mode.Schedule.InsertAfter("Gravity", engine.System{Name: "Bomb", Run: bombs})
	return mode
}

// bombs arms the pair in play when its turn has come, and sets off a bomb once all has fallen.
func bombs(w *engine.World) {
	well := engine.The(w, components.Well)
	turn := engine.The(w, components.Tally).Landed + 1
	bomb := w.First(fuse)
	switch {
	case bomb == nil && well.Phase == components.Control && turn%pairsPerBomb == 0:
		arm(w)
	case bomb != nil && well.Phase == components.Resolve:
		explode(w, *components.Position.Get(bomb))
		well.Unsettle()
	}
}

// arm turns the pair's operator into a bomb, which takes no part in arithmetic.
func arm(w *engine.World) {
	for block := range w.Query(components.Controlled, components.Operator).All() {
		block.RemoveComponent(components.Operator)
		block.AddComponent(fuse)
		donburi.Add(block, classic.Appearance, &view.Tile{Shape: view.Bomb})
	}
}

func explode(w *engine.World, centre components.PositionData) {
	for block := range systems.AllBlocks(w).All() {
		at := *components.Position.Get(block)
		if at.Touches(centre) {
			systems.RemoveBlock(w, block)
			w.AddScore(pointsPerBlock, view.At(at))
		}
	}
}
