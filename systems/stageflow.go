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
	return stageFlow{deal: deal, judge: judge}.run
}

type stageFlow struct {
	deal  Dealer
	judge Judge
}

func (f stageFlow) run(w *engine.World) {
	well := engine.The(w, components.Well)
	progress := w.Progress()
	switch {
	case progress.Status == components.Cleared && w.Action() == engine.Continue:
		BeginNextStage(w, f.deal)
	case progress.Status == components.Playing && well.Phase == components.Ready:
		well.Halt()
		progress.Status = f.judge(w)
		if progress.Status == components.Playing {
			serve(w, f.deal)
		}
	}
	declareRest(w, well)
}

// JudgeByGoal is Classic's judge: the stage's goal comes first, then a block in row 0.
func JudgeByGoal(w *engine.World) components.Status {
	if w.Progress().Score < engine.The(w, Stage).Goal {
		return JudgeByTop(w)
	}
	if engine.The(w, components.Well).Stage < len(engine.The(w, Rules).Stages) {
		return components.Cleared
	}
	return components.Won
}

// JudgeByTop lets the game go on until a block rests in row 0.
func JudgeByTop(w *engine.World) components.Status {
	board := Snapshot(w)
	if board.ToppedOut() {
		return components.Lost
	}
	return components.Playing
}

// BeginNextStage empties the well and the queue, enters the next stage and serves its first pair.
func BeginNextStage(w *engine.World, deal Dealer) {
	for block := range AllBlocks(w).All() {
		block.Remove()
	}
	*engine.The(w, components.Queue) = nil
	well := engine.The(w, components.Well)
	next := well.Stage + 1
	*well = components.WellData{Phase: components.Idle}
	EnterStage(w, next)
	w.Progress().Status = components.Playing
	w.Emit(engine.Event{Kind: engine.Advanced, Value: next})
	serve(w, deal)
}

func serve(w *engine.World, deal Dealer) {
	next, ok := deal(w)
	if ok {
		spawnPair(w, next)
		engine.The(w, components.Well).Serve()
	}
}

// declareRest lets a frontend sleep while the game waits for the player or for the next row.
func declareRest(w *engine.World, well *components.WellData) {
	speed := engine.The(w, Stage).Speed
	switch {
	case well.Phase == components.Control && speed != 0:
		w.Rest(ticksToFall(well, speed))
	case well.Phase == components.Control, well.Phase == components.Idle:
		w.Await()
	default:
		w.Rest(1) // blocks are moving, however long another system would sleep
	}
}
