package sweep

import (
	"strconv"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

// Ration is the number of pairs in a game that is won by placing them all.
type Ration int

// Plugin returns the plugin that deals so many pairs from the bag, and then ends the game.
func (r Ration) Plugin() engine.Plugin {
	return engine.Plugin{
		ID:      "ration",
		Name:    "Ration",
		Quiet:   true,
		Systems: []engine.System{systems.Flow(r.Deal, r.Judge)},
	}
}

// Left returns how many pairs have yet to land.
func (r Ration) Left(w *engine.World) int { return int(r) - engine.The(w, components.Tally).Landed }

// Deal is a [systems.Dealer] like [Deal] that shows no preview of a pair that will never come.
func (r Ration) Deal(w *engine.World) (components.Deal, bool) {
	next, ok := Deal(w)
	queue := engine.The(w, components.Queue)
	toCome := min(len(*queue), r.Left(w)-1)
	*queue = (*queue)[:toCome]
	return next, ok
}

// Judge is the [systems.Judge] that ends the game with the last pair.
func (r Ration) Judge(w *engine.World) components.Status {
	if r.Left(w) == 0 {
		return components.Won
	}
	return systems.JudgeByTop(w)
}

// Ends returns a [bot.Evaluation]'s Ends for the pair in play.
func (r Ration) Ends(w *engine.World) func(bot.Drop) bool {
	left := r.Left(w)
	return func(drop bot.Drop) bool { return drop.PairsBefore+1 == left }
}

// Panel shows the pairs that are left.
func (r Ration) Panel(w *engine.World, b *view.Board) view.Panel {
	return view.Panel{Label: b.Say("Pairs left"), Value: strconv.Itoa(r.Left(w)), Have: r.Left(w), Need: int(r)}
}
