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

// Mode returns the game, for either frontend's Main.
func Mode() engine.Mode {
	mode := classic.Mode()
	mode.ID, mode.Name, mode.Summary = "bomb", "Bombs", "Classic, but every sixth pair carries a bomb."
	mode.Schedule = mode.Schedule.InsertAfter("Gravity", engine.System{Name: "Bomb", Run: bombs})
	mode.Hint = nil // the bot knows nothing of bombs
	return mode
}

// bombs arms the pair in play when its turn has come, and sets off a bomb once all has fallen.
func bombs(w *engine.World) {
	bomb, well := w.First(fuse), engine.The(w, components.Well)
	switch turn := engine.The(w, components.Tally).Landed + 1; {
	case bomb == nil && well.Phase == components.Control && turn%pairsPerBomb == 0:
		arm(w)
	case bomb != nil && well.Phase == components.Resolve:
		explode(w, *components.Position.Get(bomb))
		well.Phase = components.Settle
	}
}

func arm(w *engine.World) {
	for block := range w.All(components.Controlled) {
		if block.HasComponent(components.Operator) {
			block.RemoveComponent(components.Operator)
			block.AddComponent(fuse)
			engine.With(classic.Appearance, view.Tile{Shape: view.Bomb})(block)
		}
	}
}

func explode(w *engine.World, centre components.PositionData) {
	for block := range w.All(components.Position) {
		at := *components.Position.Get(block)
		if max(at.Column-centre.Column, centre.Column-at.Column, at.Row-centre.Row, centre.Row-at.Row) <= 1 {
			systems.RemoveBlock(w, block)
			w.AddScore(pointsPerBlock, view.At(at))
		}
	}
}
