package classic

import (
	"cmp"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
	"puyo64/variants/classic/internal/reason"
	"puyo64/view"
)

// humanPace is that of a person who follows a hint.
var humanPace = bot.Pace{Press: 8, Pair: 60}

// hint shows where the strongest bot would land the pair in play, and why. Under a variant's
// systems it may be unable to tell what the drop would do, and then says so.
func hint(w *engine.World, _ int) engine.Advice {
	situation, ok := bot.Observe(w)
	if !ok {
		return engine.Advice{}
	}
	swap, isBetter := betterSwap(w)
	if isBetter {
		return engine.Advice{Phrase: lang.Phrasef("Try the %s key: the other pair has a better drop.", lang.Phrasef(swap.Label))}
	}
	situation.Rehearse(w)
	best := bot.Strong(situation)
	forecast, ok := systems.ForeseeAt(w, best.Column, best.Flipped)
	if !ok {
		return engine.NoAdvice(lang.Phrasef("No hint: what this game's own rules do cannot be foreseen."))
	}

	pair, _ := systems.PairOf(w)
	left, right := pair.Left, pair.Right
	why := reasonFor(w, situation, best).Hint()
	phrase := lang.Phrasef("Try the marked place. %s", why)
	if pair.Flipped() != best.Flipped {
		left, right = right, left
		phrase = lang.Phrasef("Flip, and try the marked place. %s", why)
	}
	laws := situation.Board.Laws()
	return engine.Advice{Phrase: phrase, Tiles: []view.Tile{
		blockTile(laws, left, view.At(forecast.Landing[0])),
		blockTile(laws, right, view.At(forecast.Landing[1])),
	}}
}

// betterSwap returns the binding of a plugin that would exchange the pair in play for a better one, if there is one.
func betterSwap(w *engine.World) (engine.Binding, bool) {
	action := bot.BetterSwap(w)
	for _, plugin := range w.Plugins() {
		for _, binding := range plugin.Bindings {
			if binding.Action == action {
				return binding, true
			}
		}
	}
	return engine.Binding{}, false
}

// reasonFor says what a placement achieves. Under a variant's systems that is found by playing it
// on copies of the world, at once and at a person's pace, and is said only if both agree.
func reasonFor(w *engine.World, situation *bot.Situation, p bot.Placement) reason.Reason {
	plan := situation.Judge(p, nil).Placements
	plan = plan[:min(len(plan), pairsToPromise(w, situation))]
	fast := reason.For(bot.Try(w, bot.Pace{}, plan...))
	if systems.Lawful(w) {
		return fast
	}
	slow := reason.For(bot.Try(w, humanPace, plan...))
	if slow != fast {
		return reason.Reason{}
	}
	return fast
}

// maxPromised is the most pairs that a reason speaks of, with the one in play.
const maxPromised = 4

// pairsToPromise returns how many pairs will surely land on the boards that a search expects.
func pairsToPromise(w *engine.World, situation *bot.Situation) int {
	pairs := min(cmp.Or(situation.Evaluation.SurePairs, maxPromised), maxPromised)
	for pairs > 1 && clearsWithin(w, pairs-1) {
		pairs--
	}
	return pairs
}

// clearsWithin reports whether so many drops would reach the stage's goal by their own points.
func clearsWithin(w *engine.World, drops int) bool {
	goal := engine.The(w, systems.Stage).Goal
	return goal > 0 && w.Progress().Score+drops*engine.The(w, systems.Rules).DropPoints >= goal
}

// demo plays slowly enough to be followed.
func demo() engine.Pilot {
	return bot.Bot(bot.Strong).Pilot(bot.Pace{Press: 10, Pair: 50})
}
