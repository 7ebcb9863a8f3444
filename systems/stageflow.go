package systems

import (
	"puyo64/components"
	"puyo64/engine"
)

// Judge says how the game stands each time the board comes to rest.
type Judge func(*engine.World) components.Status

// StageFlow returns the system that judges a board at rest and deals the next pair, and that
// begins the next stage when the player continues from a cleared one.
func StageFlow(deal Dealer, judge Judge) func(*engine.World) {
	return func(w *engine.World) {
		well, progress := engine.The(w, components.Well), w.Progress()
		switch {
		case progress.Status == components.Cleared && w.Action() == engine.Continue:
			beginNextStage(w)
			serve(w, deal)
		case progress.Status == components.Playing && well.Phase == components.Ready:
			well.Phase = components.Idle
			if progress.Status = judge(w); progress.Status == components.Playing {
				serve(w, deal)
			}
		}
		declareRest(w, well.Phase)
	}
}

// JudgeByGoal is Classic's judge: the stage's goal comes first, then a block in row 0.
func JudgeByGoal(w *engine.World) components.Status {
	switch {
	case w.Progress().Score < engine.The(w, Stage).Goal:
		return JudgeByTop(w)
	case engine.The(w, components.Well).Stage < len(engine.The(w, Rules).Stages):
		return components.Cleared
	}
	return components.Won
}

// JudgeByTop lets the game go on until a block rests in row 0.
func JudgeByTop(w *engine.World) components.Status {
	if board := Snapshot(w); board.ToppedOut() {
		return components.Lost
	}
	return components.Playing
}

func beginNextStage(w *engine.World) {
	for block := range w.All(components.Position) {
		block.Remove()
	}
	*engine.The(w, components.Queue) = nil
	well := engine.The(w, components.Well)
	*well = components.WellData{Phase: components.Idle, Stage: well.Stage}
	EnterStage(w, well.Stage+1)
	w.Progress().Status = components.Playing
	w.Emit(engine.Event{Kind: engine.Advanced, Value: well.Stage})
}

func serve(w *engine.World, deal Dealer) {
	if next, ok := deal(w); ok {
		spawnPair(w, next)
		engine.The(w, components.Well).Phase = components.Control
	}
}

// declareRest lets a frontend sleep while the game waits for the player or for the next row.
func declareRest(w *engine.World, phase components.Phase) {
	switch ticks, falls := ticksToFall(w); {
	case phase == components.Control && falls:
		w.Rest(ticks)
	case phase == components.Control, phase == components.Idle:
		w.Await()
	}
}
