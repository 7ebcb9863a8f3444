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
		well := engine.The(w, components.Well)
		progress := w.Progress()
		switch {
		case progress.Status == components.Cleared && w.Action() == engine.Continue:
			BeginNextStage(w, deal)
		case progress.Status == components.Playing && well.Phase == components.Ready:
			well.Halt()
			progress.Status = judge(w)
			if progress.Status == components.Playing {
				serve(w, deal)
			}
		}
		pace(w, well)
	}
}

// Flow is [StageFlow] with its place in the tick and its declaration, for a plugin or for
// [engine.Schedule.With]. The dealer and the judge must keep all their state in the world.
func Flow(deal Dealer, judge Judge) engine.System {
	return engine.System{Name: "StageFlow", Run: StageFlow(deal, judge), When: AsStageFlow, Changes: engine.BetweenMoves}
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
	engine.The(w, dealing).Shown = 0
	well := engine.The(w, components.Well)
	next := well.Stage + 1
	*well = components.WellData{Phase: components.Idle}
	EnterStage(w, next)
	w.Progress().Status = components.Playing
	w.Emit(engine.Event{Kind: engine.Advanced, Value: next})
	serve(w, deal)
}

// serve brings the dealer's next pair into play, if it has one.
func serve(w *engine.World, deal Dealer) {
	state := engine.The(w, dealing)
	if state.Stopped {
		return
	}
	if state.Blind {
		deal = DealFromQueue
	}
	next, ok := deal(w)
	if !ok {
		return
	}
	reveal(w, &next)
	queue := *engine.The(w, components.Queue)
	for i := range queue {
		reveal(w, &queue[i])
	}
	spawnPair(w, next)
	engine.The(w, components.Well).Serve()
}
