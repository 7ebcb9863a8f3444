package chase

import (
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

// game is a session with the means to arrange it and to read it.
type game struct {
	*engine.Session
	t testing.TB
	w *engine.World
}

func begin(t testing.TB, lives, rounds string) game {
	session := enginetest.Start(t, Mode(), engine.Setup{Options: map[string]string{"lives": lives, "rounds": rounds}})
	return game{session, t, session.World()}
}

// inRoundNumber returns a game of one life at the start of a round's loop.
func inRoundNumber(t testing.TB, round int) game {
	g := begin(t, "1", endless)
	beginRound(g.w, round)
	engine.The(g.w, life).phase = loop
	return g
}

// quiet returns a round in which the monsters stay in the pen until a test puts them elsewhere.
func quiet(t testing.TB, round int) game {
	g := inRoundNumber(t, round)
	for r, e := range monsters(g.w) {
		g.put(e, cast[r].seat, up, 0)
		*monster.Get(e) = monsterData{role: role(r), state: recovering, wait: forever}
	}
	return g
}

func at(column, row int) tile { return tile{Column: column, Row: row} }

// outOfTheWay is a tile that no scattering monster comes by.
var outOfTheWay = at(0, 11)

func (g game) player() *donburi.Entry { return g.w.First(runner) }

func (g game) put(mover *donburi.Entry, on tile, heading direction, along int) {
	components.Position.SetValue(mover, on)
	motion.SetValue(mover, motionData{heading: heading, along: along, from: on})
	if mover.HasComponent(runner) {
		runner.Get(mover).wish = heading
	}
}

// loose puts a monster in the middle of a tile.
func (g game) loose(r role, as state, on tile, heading direction) *donburi.Entry {
	e := monsters(g.w)[r]
	g.put(e, on, heading, 0)
	monster.Get(e).state = as
	return e
}

// stayIn holds the monsters in a wave for good.
func (g game) stayIn(wave int) {
	engine.The(g.w, life).wave, engine.The(g.w, inForce).waves[wave] = wave, forever
}

// sweep removes the beans on the way, without counting them as eaten.
func (g game) sweep() game {
	for e := range g.w.All(bean) {
		e.Remove()
	}
	return g
}

// feed has the player eat a new bean where it started, in one tick, and then stand still.
func (g game) feed(tags ...donburi.IComponentType) {
	food := spawnThing(g.w, runnerStart)
	for _, tag := range append(tags, bean) {
		food.AddComponent(tag)
	}
	g.put(g.player(), runnerStart, right, 0)
	runner.Get(g.player()).stall = 0
	g.Step()
	g.put(g.player(), runnerStart, nowhere, 0)
}

// beCaught drops a chasing monster on the player.
func (g game) beCaught() {
	engine.The(g.w, life).phase = loop
	g.loose(flanker, chasing, tileOf(g.player()), left)
	g.Step()
}

func (g game) wait(ticks int) {
	for range ticks {
		g.Step()
	}
}

// until returns how many ticks it takes for something to be so.
func (g game) until(done func() bool) (ticks int) {
	g.t.Helper()
	for ; !done(); ticks++ {
		if g.Step(); ticks > 2000*second {
			g.t.Fatal("it never happened")
		}
	}
	return ticks
}

func (g game) untilState(e *donburi.Entry, want state) int {
	g.t.Helper()
	return g.until(func() bool { return monster.Get(e).state == want })
}

// percent measures the speed of a mover over a tick.
func (g game) percent(mover *donburi.Entry) int {
	motion.Get(mover).along = 1
	g.Step()
	return (motion.Get(mover).along - 1) * second * 1000 / (95 * tileLength)
}

func (g game) look() view.Board { return enginetest.Look(Mode(), g.w) }

// shown returns the tiles of a shape.
func (g game) shown(shape view.Shape) (tiles []view.Tile) {
	for _, t := range g.look().Tiles {
		if t.Shape == shape {
			tiles = append(tiles, t)
		}
	}
	return tiles
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}
