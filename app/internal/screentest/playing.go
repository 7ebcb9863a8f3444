package screentest

import (
	"time"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
)

// DropUntilTheEnd piles pairs up at the left wall.
func (p *Player) DropUntilTheEnd() {
	for p.Screen().Dialog == nil {
		p.Tap("1", engine.KeySpace)
		p.Wait(3 * time.Second)
	}
	p.Wait(time.Second)
}

// FirstSokobanLevel is the keys that solve Sokoban's first level in the fewest moves.
var FirstSokobanLevel = []engine.Key{"w", "d", "s", "d", "s", "s", "d", "w", "w", "w"}

// Pair returns the pair in play.
func (p *Player) Pair() systems.Pair {
	p.T.Helper()
	pair, ok := systems.PairOf(p.World())
	if !ok {
		p.T.Fatal("no pair is in play")
	}
	return pair
}

// Column returns that of the pair in play.
func (p *Player) Column() int { return p.Pair().At().Column }

// Landed counts the pairs that have landed.
func (p *Player) Landed() int { return engine.The(p.World(), components.Tally).Landed }

// Well returns the state of the well.
func (p *Player) Well() components.WellData { return *engine.The(p.World(), components.Well) }

var keyFor = map[engine.Action]engine.Key{engine.Left: engine.KeyLeft, engine.Right: engine.KeyRight, engine.Flip: engine.KeyUp, engine.Down: engine.KeyDown, engine.Drop: engine.KeySpace, engine.Hold: "c"}

// PlayWell presses the keys that a bot would, until done holds.
func (p *Player) PlayWell(done func() bool) {
	p.T.Helper()
	pilot := bot.Bot(bot.Preview).Pilot(bot.Pace{Press: 3, Pair: 9})
	p.Until(func() bool {
		if done() {
			return true
		}
		key, ok := keyFor[pilot(p.World())]
		if p.Screen().Dialog != nil {
			key, ok = engine.KeyEnter, true
		}
		if ok {
			p.Press(key)
			p.Release(key)
		}
		return false
	})
}

// Lose drops every pair where it appears, and waits until the result takes keys.
func (p *Player) Lose() {
	p.T.Helper()
	p.Until(func() bool {
		switch p.DialogTitle() {
		case "":
			p.Tap("1", engine.KeySpace)
		case "Game over":
		default:
			p.Tap(engine.KeyEnter)
		}
		return p.DialogTitle() == "Game over"
	})
	p.Wait(time.Second)
}
