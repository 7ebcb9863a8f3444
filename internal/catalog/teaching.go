package catalog

import (
	"slices"

	"puyo64/engine"
	"puyo64/lang"
)

// What one mode says of the others is here rather than in the modes, so that a variant that
// copies one does not repeat what may no longer be true of it.

// sweepingRules are what the modes on Endless's board share.
var sweepingRules = []string{
	lang.Mark("Only 64s score, and a result over 64 dies."),
	lang.Mark("A 64 sweeps away the operators and dead blocks round it."),
}

func sweeping(own ...string) []string { return slices.Concat(sweepingRules, own) }

var briefings = map[string][]string{
	"endless": sweeping(lang.Mark("Go too long without one, and junk falls.")),
	"zen":     sweeping(lang.Mark("The pair waits for you, and any drop can be undone.")),
	"sprint":  sweeping(lang.Mark("Make ten as fast as you can.")),
	"daily":   sweeping(lang.Mark("Everyone has the same 100 pairs today. Only your first try counts.")),
	"cascade": sweeping(lang.Mark("It pays by the square of its drop's waves: build first, and fire last.")),
	"versus":  sweeping(lang.Mark("It also sends junk to your rival, and cancels your own.")),
	"tetromino": {
		lang.Mark("There are no numbers here. Fill a row from wall to wall, and it vanishes."),
		lang.Mark("You can hold one piece for later."),
	},
	"sokoban": {
		lang.Mark("Push every box onto a goal. You cannot pull, or push two at once."),
		lang.Mark("There is no clock, and any move can be undone."),
	},
	"chase": {
		lang.Mark("Eat every bean, and keep away from the monsters."),
		lang.Mark("After a gold bean, you can catch them."),
	},
}

var (
	toLearn     = engine.Onward{Mode: "learn", Why: lang.Mark("Next, the lessons show how to plan a 64.")}
	toClassic   = engine.Onward{Mode: "classic", Why: lang.Mark("Next, try Classic: six stages against the clock.")}
	toPuzzles   = engine.Onward{Mode: "puzzle", Why: lang.Mark("Next, try Puzzles: a few pairs, and no clock.")}
	toZen       = engine.Onward{Mode: "zen", Why: lang.Mark("Next, try Zen: practise with no clock, and undo.")}
	toEndless   = engine.Onward{Mode: "endless", Why: lang.Mark("Next, try Endless, where only 64s score.")}
	toClimb     = engine.Onward{Mode: "climb", Why: lang.Mark("Next, try Climb, where you choose the rules.")}
	toSprint    = engine.Onward{Mode: "sprint", Why: lang.Mark("Next, try Sprint: ten 64s against the clock.")}
	toDaily     = engine.Onward{Mode: "daily", Why: lang.Mark("Next, try Daily: the same pairs for everyone.")}
	toCascade   = engine.Onward{Mode: "cascade", Why: lang.Mark("Next, try Cascade, where long chains pay.")}
	toVersus    = engine.Onward{Mode: "versus", Why: lang.Mark("Next, try Versus: your 64s bury a rival.")}
	toSokoban   = engine.Onward{Mode: "sokoban", Why: lang.Mark("Next, try Sokoban: puzzles with boxes.")}
	toTetromino = engine.Onward{Mode: "tetromino", Why: lang.Mark("Next, try Tetromino: fit the pieces into rows.")}
	toChase     = engine.Onward{Mode: "chase", Why: lang.Mark("Next, try Maze Chase: outrun four monsters.")}
)

var onward = map[string][]engine.Onward{
	"classic":   {toLearn, toPuzzles, toEndless},
	"learn":     {toClassic, toZen, toPuzzles},
	"puzzle":    {toDaily, toCascade, toSokoban},
	"endless":   {toZen, toSprint, toVersus, toCascade},
	"climb":     {toDaily, toCascade, toVersus},
	"zen":       {toClimb, toDaily, toEndless, toCascade},
	"sprint":    {toVersus, toEndless, toDaily},
	"daily":     {toClimb, toCascade, toZen, toPuzzles},
	"cascade":   {toVersus, toDaily, toPuzzles},
	"versus":    {toSprint, toCascade, toDaily},
	"tetromino": {toClassic, toChase, toSokoban},
	"sokoban":   {toPuzzles, toChase, toTetromino},
	"chase":     {toSokoban, toTetromino, toClassic},
}

// withTeaching gives each mode its briefing, and its pointers to the others.
func withTeaching(modes []engine.Mode) []engine.Mode {
	for i := range modes {
		modes[i].Briefing = briefings[modes[i].ID]
		modes[i].Onward = onward[modes[i].ID]
	}
	return modes
}
