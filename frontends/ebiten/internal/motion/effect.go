package motion

import (
	"puyo64/engine"
	"puyo64/view"
)

// Kind is a sort of effect.
type Kind uint8

// The effects.
const (
	Trail   Kind = iota // the streak of a hard drop
	Slide               // an operand on its way into the result
	Ripple              // a ring that spreads
	Burst               // a tile that hit the target
	Shatter             // a tile that breaks into crumbs
	Sparkle             // something good
	Shock               // something bad
	Volley              // junk on its way to the rival
	Sweep               // a band of light that climbs the board
	Points              // a number that flies to the score
	Chain               // the place of a wave in its cascade, which floats up
)

// lives say how many ticks each kind of effect lasts.
var lives = [...]int{
	Trail: 14, Slide: 9, Ripple: 20, Burst: 44, Shatter: 26, Sparkle: 26,
	Shock: 30, Volley: 26, Sweep: 32, Points: 48, Chain: 50,
}

const (
	// mostEffects bounds the work of a frame when a replay runs fast.
	mostEffects = 160
	// routineTicks is the time within which a repeated reward counts as routine, and gets no effect.
	routineTicks = 40
)

// Effect is a short show. All of it follows from its age, so it has no state to update.
type Effect struct {
	Kind     Kind
	Age      int
	Seed     int
	From, To Vec
	Tile     view.Tile // as it was last seen
	Value    int       // the points, or the place in a cascade
	Swell    float64   // how much larger than usual it is, from 0 to 1: each wave of a cascade adds to it
}

// Progress runs from 0 to 1 over the effect's life.
func (e Effect) Progress() float64 { return float64(e.Age) / float64(lives[e.Kind]) }

// shows is the effect that each event makes.
var shows = map[engine.EventKind]Kind{
	engine.Dropped: Trail, engine.Absorbed: Slide, engine.Merged: Ripple, engine.Vanished: Burst,
	engine.Died: Shatter, engine.Removed: Shatter, engine.Collected: Sparkle, engine.Boosted: Sparkle,
	engine.Hurt: Shock, engine.Sent: Volley, engine.Advanced: Sweep, engine.Scored: Points,
	engine.Fired: Sparkle,
}

// jolts is how hard each event shakes the board, in cells.
var jolts = map[engine.EventKind]float64{
	engine.Dropped: 0.05, engine.Vanished: 0.13, engine.Hurt: 0.16, engine.Warned: 0.07,
}

// A cascade's effects grow with each wave up to the fullest, which shakes the board by so many more cells.
const (
	fullestWave = 7
	cascadeJolt = 0.15
)

func swellOf(event engine.Event) float64 {
	if event.Kind != engine.Merged && event.Kind != engine.Vanished {
		return 0
	}
	return float64(min(max(event.Depth, 1), fullestWave)-1) / (fullestWave - 1)
}

// reward identifies a kind of gain, so that the same one coming again soon is known to be routine.
type reward struct {
	kind  engine.EventKind
	value int
	shape view.Shape
}

func (b *Board) react(event engine.Event) {
	f := b.tiles[uint64(event.Entity)]
	if f == nil {
		f = &follower{}
	}
	switch event.Kind {
	case engine.Turned:
		b.turned = b.now
	case engine.Blocked:
		b.blocked = b.now
	case engine.Dropped:
		f.dropped = true
	case engine.Merged, engine.Boosted:
		f.popped = b.now
	}
	force := jolts[event.Kind] + swellOf(event)*cascadeJolt
	if force > 0 {
		b.shaken = b.now
		b.force = force
	}
	b.show(event, f.tile)
}

// show begins an event's effects.
func (b *Board) show(event engine.Event, tile view.Tile) {
	kind, hasShow := shows[event.Kind]
	if !hasShow || len(b.Effects) >= mostEffects || kind == Points && event.Value <= 0 {
		return
	}
	if event.Kind == engine.Collected || event.Kind == engine.Scored {
		like := reward{event.Kind, event.Value, tile.Shape}
		since := b.now - b.rewarded[like]
		b.rewarded[like] = b.now
		if since > 0 && since <= routineTicks {
			return
		}
	}
	effect := Effect{
		Seed: b.now + len(b.Effects), From: At(event.At), To: At(event.To), Tile: tile, Swell: swellOf(event),
	}
	if event.Kind == engine.Merged && event.Depth > 1 {
		effect.Kind, effect.Value = Chain, event.Depth
		b.Effects = append(b.Effects, effect)
	}
	effect.Kind, effect.Value = kind, event.Value
	b.Effects = append(b.Effects, effect)
}

// Scatter returns a number from 0 to 1 that looks random, and is always the same for a seed and an index.
func Scatter(seed, index int) float64 {
	x := uint32(seed)*0x9e3779b1 ^ uint32(index)*0x85ebca6b
	x = (x ^ x>>15) * 0x2c1b3c6d
	x = (x ^ x>>12) * 0x297a2d39
	return float64(x^x>>15) / (1 << 32)
}
