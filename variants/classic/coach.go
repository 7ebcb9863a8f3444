package classic

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic/internal/reason"
	"puyo64/view"
)

// halfAccuracyLoss is the loss that halves a move's accuracy, in hundredths of a target.
const halfAccuracyLoss = 15

// maxLoss is that of a move which loses the game.
const maxLoss = 1000

// The worths of a plan between which the outlook goes from 0 to 100.
const (
	bleakWorth  = -3 * bot.TargetWorth
	brightWorth = 2 * bot.TargetWorth
)

// Coach is the [engine.Coach] of a game of numbers and operators. It judges a drop against all that
// a brisk player could have reached, knowing only the previews, by the objective of [bot.PlayFor].
// It searches flat boards, so it judges nothing unless [systems.ForeseenByLaws].
func Coach(w *engine.World) engine.Turn {
	if !systems.ForeseenByLaws(w) {
		return nil
	}
	situation, ok := bot.Observe(w)
	if !ok || clearsWithin(w, 1) { // the last board of a stage is thrown away
		return nil
	}
	return &turn{situation: situation, plans: map[bot.Placement]bot.Plan{}, promised: pairsToPromise(w, situation)}
}

type turn struct {
	situation *bot.Situation
	plans     map[bot.Placement]bot.Plan
	best      bot.Plan
	promised  int // pairs that a reason may speak of
}

func (t *turn) Think(keepGoing func() bool) {
	for i, p := range t.situation.Reachable() {
		plan := t.situation.Judge(p, keepGoing)
		t.plans[p] = plan
		if i == 0 || plan.Worth > t.best.Worth {
			t.best = plan
		}
	}
}

func (t *turn) Judge(w *engine.World) (engine.Verdict, bool) {
	placement, landed := bot.Landing(w)
	if !landed {
		return engine.Verdict{}, false
	}
	played, known := t.plans[placement]
	if !known { // the player was quicker than brisk
		played = t.situation.Judge(placement, nil)
	}
	loss := min(max(t.best.Worth-played.Worth, 0)*100/t.targetWorth(), maxLoss)
	verdict := engine.Verdict{
		Accuracy: accuracyOf(loss),
		Loss:     loss,
		Outlook:  outlookOf(played.Worth * bot.TargetWorth / t.targetWorth()),
		Played:   t.moveOn(t.situation.Board, 0, placement),
		Better:   t.moveOn(t.situation.Board, 0, placement),
	}
	if loss > 0 {
		better := t.best.Placements[:min(len(t.best.Placements), t.promised)]
		verdict.Better = t.moveOn(t.situation.Board, 0, better[0])
		choice := reason.Choice{Situation: t.situation, Played: placement, Better: better}
		why := reason.Against(choice)
		verdict.Reason = why.Phrase()
		for i, before := range t.situation.Imagine(better[:why.Ahead]...) {
			verdict.Then = append(verdict.Then, t.moveOn(before.Board, i+1, better[i+1]))
		}
	}
	return verdict, true
}

// targetWorth is the unit of a loss: what a well-made target is worth in this game.
func (t *turn) targetWorth() int {
	return max(t.situation.Evaluation.Unit, bot.TargetWorth)
}

// accuracyOf forgives a small loss, which the judge's own error may explain, and falls quickly after it.
func accuracyOf(loss int) int {
	const half = halfAccuracyLoss * halfAccuracyLoss
	return 100 * half / (half + loss*loss)
}

func outlookOf(worth int) int {
	worth = min(max(worth, bleakWorth), brightWorth)
	return (worth - bleakWorth) * 100 / (brightWorth - bleakWorth)
}

// moveOn returns a placement of the pair that comes so many after the one in play. It keeps the board and
// not the plans, for a review holds on to its worst moves.
func (t *turn) moveOn(board rules.Board, later int, p bot.Placement) engine.Move {
	m := shownMove{board: board, pair: t.situation.Pairs[later], placement: p, queue: t.situation.Queue[later:]}
	return engine.Move{Name: p.Text(m.pair), Look: m.draw}
}

// shownMove is all that the picture of a move needs.
type shownMove struct {
	board     rules.Board
	pair      rules.Pair
	placement bot.Placement
	queue     []components.Deal
}

// draw shows the board with the pair over its placement, its ghost, and the pairs to come.
func (m shownMove) draw(b *view.Board) {
	board, p := m.board, m.placement
	laws := board.Laws()
	b.Frame = view.Well
	b.Columns, b.Rows = laws.Columns, laws.Rows
	b.DangerRows = 1
	for column := range laws.Columns {
		for row := laws.Rows - board.Height(column); row < laws.Rows; row++ {
			b.Tiles = append(b.Tiles, Tile(laws, board.At(column, row), view.Cell(column, row)))
		}
	}
	left, right := p.Blocks(m.pair)
	forecast := systems.ForeseeOn(board, p.Column, left, right)
	for i, cell := range []rules.Cell{left, right} {
		half := Tile(laws, cell, view.Cell(p.Column+i, 0))
		half.Style = view.Active
		b.Tiles = append(b.Tiles, half)
		b.Ghost.Tiles = append(b.Ghost.Tiles, Tile(laws, cell, view.At(forecast.Landing[i])))
	}
	fillMerges(laws, forecast, &b.Ghost)
	b.Right = append(b.Right, dealsPanel(b.Language, laws, m.queue))
}
