package versus

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
)

// beginNextStage empties the well, and leaves it for StageFlow to deal into.
func beginNextStage(w *engine.World) {
	for block := range w.All(components.Position) {
		block.Remove()
	}
	*engine.The(w, components.Queue) = nil
	well := engine.The(w, components.Well)
	*well = components.WellData{Phase: components.Ready, Stage: well.Stage}
	systems.EnterStage(w, well.Stage+1)
	w.Progress().Status = components.Playing
	w.Emit(engine.Event{Kind: engine.Advanced, Value: well.Stage})
}
