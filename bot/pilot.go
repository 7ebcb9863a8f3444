package bot

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// Pace is how fast a pilot plays, in ticks. The zero value presses a key in every tick.
type Pace struct {
	Press int // from one key to the next
	Pair  int // from first seeing a pair to dropping it, at the least
}

// Pilot returns a player that steers each pair to the bot's choice and drops it there.
// It leaves a cleared stage for someone else to continue.
func (b Bot) Pilot(pace Pace) engine.Pilot {
	pace.Press = max(pace.Press, 1)
	var goal Placement
	var known donburi.Entity // a half of the pair that goal is for
	var held int             // ticks for which that pair has been in sight
	return func(w *engine.World) engine.Action {
		pair, ok := systems.PairOf(w)
		if !ok {
			return engine.None
		}
		if known != pair.Left.Entity() && known != pair.Right.Entity() {
			known, held, goal = pair.Left.Entity(), 0, b(observe(w, pair, pace.Press))
		}
		held++
		action := toward(pair, goal)
		if held%pace.Press != 0 || action == engine.Drop && held < pace.Pair {
			return engine.None
		}
		return action
	}
}

// toward returns the next key on the way to a placement.
func toward(pair systems.Pair, goal Placement) engine.Action {
	switch column := pair.At().Column; {
	case isFlipped(pair) != goal.Flipped:
		return engine.Flip
	case column < goal.Column:
		return engine.Right
	case column > goal.Column:
		return engine.Left
	}
	return engine.Drop
}

// briskPress is the ticks between the keys of a person who knows where to go.
const briskPress = 8

// Suggest returns the column of the left block and the two blocks, as the bot would land the
// pair in play, or false if there is none. A person has time to get there from where it is now.
func (b Bot) Suggest(w *engine.World) (column int, blocks [2]rules.Cell, ok bool) {
	pair, ok := systems.PairOf(w)
	if !ok {
		return 0, blocks, false
	}
	s := observe(w, pair, briskPress)
	p := b(s)
	blocks[0], blocks[1] = p.Blocks(s.Pairs[0])
	return p.Column, blocks, true
}
