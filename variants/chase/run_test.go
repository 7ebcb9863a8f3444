package chase

import (
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

func TestThePlayerStandsStillUntilTheFirstDirection(t *testing.T) {
	g := begin(t, "1", "1")
	g.Step(engine.Drop)
	g.wait(readyTicks + second)
	equal(t, "place", placeOf(g.player()), view.At(runnerStart))
	equal(t, "the pursuer is still at the gate", tileOf(monsters(g.w)[pursuer]) == doorstep, false)
	g.Step(engine.Left)
	equal(t, "moved left", placeOf(g.player()).X < view.At(runnerStart).X, true)
}

func TestTheFirstDirectionStartsTheChaseAtOnce(t *testing.T) {
	g := begin(t, "1", "1")
	g.wait(second)
	equal(t, "caption", g.look().Caption, "Ready!")
	equal(t, "the pursuer waits", placeOf(monsters(g.w)[pursuer]), view.At(doorstep))
	g.Step(engine.Right)
	equal(t, "caption", g.look().Caption, "")
	equal(t, "both moved", placeOf(g.player()) != view.At(runnerStart) && placeOf(monsters(g.w)[pursuer]) != view.At(doorstep), true)
}

func TestOtherKeysKeepTheDirectionUntilAWall(t *testing.T) {
	g := quiet(t, 1)
	g.Step(engine.Left)
	for i := range 2 * second {
		g.Step([]engine.Action{engine.None, engine.Flip, engine.Drop, engine.Hold}[i%4])
	}
	equal(t, "place", placeOf(g.player()), view.Cell(7, 15))
}

func TestThePlayerCannotPassTheGate(t *testing.T) {
	g := quiet(t, 1)
	g.put(g.player(), up.step(doorstep), down, 0)
	g.wait(second)
	equal(t, "place", placeOf(g.player()), view.At(doorstep))
}

func TestCornering(t *testing.T) {
	const tolerance = 3600 // 0.3 of a tile
	junction := at(11, 15)
	for along, turns := range map[int]bool{-tolerance - 1: false, -tolerance: true, 0: true, tolerance: true, tolerance + 1: false} {
		g := quiet(t, 1).sweep()
		g.put(g.player(), junction, left, along)
		g.Step(engine.Down)
		equal(t, "turned", motion.Get(g.player()).heading == down, turns)
		equal(t, "snapped", placeOf(g.player()).X == view.At(junction).X, turns)
	}
}

func TestATurnIntoAWallDoesNotSnap(t *testing.T) {
	g := quiet(t, 1).sweep()
	g.put(g.player(), at(11, 15), left, 1000)
	g.Step(engine.Up)
	equal(t, "motion", *motion.Get(g.player()), motionData{heading: left, along: 1000 + 80*percentLength, from: at(11, 15)})
}

func TestARefusedTurnIsTakenAtTheFirstOpening(t *testing.T) {
	g := quiet(t, 1)
	g.Step(engine.Left)
	g.Step(engine.Down)
	g.wait(second)
	equal(t, "place", placeOf(g.player()), view.Cell(11, 17))
}

func TestThePlayerReversesAtAnyTime(t *testing.T) {
	for _, along := range []int{-5000, 0, 5000} {
		g := quiet(t, 1).sweep()
		g.put(g.player(), at(10, 15), left, along)
		before := placeOf(g.player())
		g.Step(engine.Right)
		gone := placeOf(g.player()).X - before.X
		equal(t, "went a tick's way back", gone >= 7 && gone <= 8, true)
	}
}

func TestMoversKeepToTheCorridors(t *testing.T) {
	for seed := range uint64(4) {
		g, random := begin(t, "5", "1"), engine.NewRand(seed)
		for !g.Status().Over() && g.Tick() < 100*second {
			g.Step(engine.Action(random.Intn(40)))
			for e := range g.w.All(motion) {
				p := placeOf(e)
				if p.X%view.Unit != 0 && p.Y%view.Unit != 0 {
					t.Fatalf("seed %d: neither part of %v is whole", seed, p)
				}
				for _, reach := range []int{0, view.Unit - 1} {
					if thingAt(g.w, at((p.X+reach+columns*view.Unit)/view.Unit%columns, (p.Y+reach)/view.Unit), wall) != nil {
						t.Fatalf("seed %d: a mover at %v is in a wall", seed, p)
					}
				}
			}
		}
	}
}
