package twists

import (
	"iter"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// betweenStages is the moment at which a twist forgets what belongs to one stage or round.
var betweenStages = systems.FirstOfAll.If("stage cleared", func(w *engine.World) bool {
	return w.Progress().Status == components.Cleared
})

// paysLater lists the plugins under which a target goes on earning after it has vanished, as in
// Cascade. A twist that scales what a target pays would miss that part.
var paysLater = []string{"waves"}

// target returns the number that vanishes now.
func target(w *engine.World) int { return engine.The(w, systems.Rules).Target }

// landed returns how many pairs have landed in the game.
func landed(w *engine.World) int { return engine.The(w, components.Tally).Landed }

// pay adds a percentage of what a target pays, so that a twist keeps its weight in any mode.
func pay(w *engine.World, percent int, at view.Point) {
	w.AddScore(engine.The(w, systems.Rules).VanishPoints*percent/100, at)
}

// eventsOf yields the events of one kind that this tick has had so far.
func eventsOf(w *engine.World, kind engine.EventKind) iter.Seq[engine.Event] {
	return func(yield func(engine.Event) bool) {
		for _, event := range w.Events() {
			if event.Kind == kind && !yield(event) {
				return
			}
		}
	}
}

// operandsOf returns the cells of the blocks that went into the result of a merge of this tick.
func operandsOf(w *engine.World, merge engine.Event) (cells []components.PositionData) {
	for absorbed := range eventsOf(w, engine.Absorbed) {
		if absorbed.To == merge.At {
			cells = append(cells, absorbed.Cell())
		}
	}
	return cells
}

// results returns the results of the wave that is on show.
func results(w *engine.World) []*donburi.Entry {
	return systems.InOrder(w.Query(components.Fresh, components.Value))
}

// hasUsualWave reports whether a row or a column is about to merge. A twist's own merges wait for those.
func hasUsualWave(board *rules.Board) bool {
	var room [rules.MaxRows]rules.Run
	return len(board.Wave(room[:0])) > 0
}

func placeOf(block *donburi.Entry) view.Point { return view.At(*components.Position.Get(block)) }

// becomes announces the number that a block turns into. The arrow keeps it from being read as points.
func becomes(number int) string { return "→" + rules.Numeral(number) }
