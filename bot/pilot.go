package bot

import (
	"github.com/yohamta/donburi"

	"puyo64/engine"
	"puyo64/systems"
)

// Pace is how fast a pilot plays, in ticks. The zero value presses a key in every tick.
type Pace = systems.Pace

// Pilot returns a player that steers each pair to the bot's choice and drops it there.
// It leaves a cleared stage for someone else to continue.
func (b Bot) Pilot(pace Pace) engine.Pilot {
	pace.Press = max(pace.Press, 1)
	p := &pilot{bot: b, pace: pace}
	return p.act
}

type pilot struct {
	bot  Bot
	pace Pace

	half donburi.Entity // of the pair that goal is for
	goal Placement
	held int // ticks for which that pair has been in sight
}

func (p *pilot) act(w *engine.World) engine.Action {
	pair, ok := systems.PairOf(w)
	if !ok {
		return engine.None
	}
	if p.half != pair.Left.Entity() && p.half != pair.Right.Entity() {
		swap := BetterSwap(w)
		if swap != engine.None {
			return swap
		}
		p.half = pair.Left.Entity()
		situation := observe(w, pair, p.pace.Press)
		situation.Rehearse(w)
		p.goal = p.bot(situation)
		p.held = 0
	}
	p.held++
	return p.pace.Key(pair, p.goal, p.held)
}
