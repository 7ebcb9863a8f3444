package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Pace is how fast a pair is played, in ticks. The zero value presses a key in every tick.
type Pace struct {
	Press int // from one key to the next
	Pair  int // from first seeing a pair to dropping it, at the least
}

// Key returns what a player presses, in the given tick of holding the pair, to drop it at a place:
// a flip first, then slides, and then the drop.
func (p Pace) Key(pair Pair, goal Placement, tick int) engine.Action {
	now := pair.Placement()
	switch {
	case p.Press > 1 && tick%p.Press != 0:
		return engine.None
	case now.Flipped != goal.Flipped:
		return engine.Flip
	case now.Column < goal.Column:
		return engine.Right
	case now.Column > goal.Column:
		return engine.Left
	case tick < p.Pair:
		return engine.None
	}
	return engine.Drop
}

// Rehearse plays the pair of a copied world to a place, with the keys that a player would press,
// and runs the real systems until the board has been judged. It calls watch after each tick from the
// one in which the pair lands. It reports whether the pair landed there and the board came to rest.
func Rehearse(ahead *engine.World, goal Placement, pace Pace, watch func(dropped [2]donburi.Entity)) bool {
	halves, landed := steer(ahead, goal, pace)
	if !landed {
		return false
	}
	well := engine.The(ahead, components.Well)
	for range maxBusyTicks {
		watch(halves)
		playing := ahead.Progress().Status == components.Playing
		if !playing || well.Phase == components.Control || well.Phase == components.Idle {
			return ahead.Err() == nil
		}
		ahead.Step(engine.None)
	}
	return false
}

// steer presses keys until the pair lands, and reports whether it did so at the goal.
func steer(ahead *engine.World, goal Placement, pace Pace) (halves [2]donburi.Entity, landed bool) {
	enough := pace.Pair + (rules.MaxColumns+1)*max(pace.Press, 1)
	for tick := 1; tick <= enough; tick++ {
		pair, ok := PairOf(ahead)
		if !ok || ahead.Progress().Status != components.Playing {
			break
		}
		inPlace := pair.Placement() == goal
		halves = [2]donburi.Entity{pair.Left.Entity(), pair.Right.Entity()}
		ahead.Step(pace.Key(pair, goal, tick))
		if ahead.Happened(engine.Landed) {
			return halves, inPlace
		}
	}
	return halves, false
}

// Blindfold takes from a copied world all that its player cannot know. It then deals only the pairs
// that are on show, and its luck is no longer that of the game.
func Blindfold(ahead *engine.World) {
	engine.The(ahead, dealing).Blind = true
	ahead.Reseed(0)
}

// StopDealing has a copied world deal no further pair, which takes a quarter off the time of a search's last
// drop.
func StopDealing(ahead *engine.World) { engine.The(ahead, dealing).Stopped = true }
