package endless_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/endless"
	"puyo64/variants/junk"
	"puyo64/view"
)

func TestTheSystemsSweepAsTheFlatBoardDoes(t *testing.T) {
	cells := []rules.Cell{32, 32, 32, 16, 48, rules.Plus, rules.Plus, rules.Plus, rules.Minus, rules.Dead, rules.Empty}
	swept := 0
	rapid.Check(t, func(rt *rapid.T) {
		g := &game{Session: enginetest.Start(t, endless.Mode(), engine.Setup{}), t: t}
		board, random := systems.Snapshot(g.World()), engine.NewRand(rapid.Uint64().Draw(rt, "seed"))
		for i := range 40 {
			board.Set(i%5, i/5, cells[random.Intn(len(cells))])
		}
		systems.Place(g.World(), &board)
		g.toNextPair()
		want := board.Resolve()
		if systems.Snapshot(g.World()) != board || g.count(engine.Vanished) != want.Vanished || g.count(engine.Removed) != want.Swept {
			rt.Fatalf("got %q, want %q and %+v", g.lines(), board.Lines(), want)
		}
		swept += want.Swept
	})
	if swept == 0 {
		t.Error("no board had a sweep")
	}
}

func TestOnly64sPayAndAStreakMultipliesThem(t *testing.T) {
	g := begin(t)
	points := []int{g.drop(), g.hit(), g.hit(), g.drop("+ . . . .", "60 . . . .")}
	g.miss(11)
	points = append(points, g.hit())
	if want := []int{0, 140, 280, 360, 560}; !slices.Equal(points, want) {
		t.Errorf("got %v, want %v", points, want)
	}
	if g.miss(12); g.panel("Streak").Value != "×1" || g.hit() != 2*140 {
		t.Errorf("in level 2, after a lapse, the score is %d", g.Score())
	}
}

func TestTheStreakHasATop(t *testing.T) {
	g := begin(t)
	for range 10 {
		g.hit()
	}
	if points := g.hit(); points != 8*140 {
		t.Errorf("got %d", points)
	}
}

func TestJunkFallsTwoPairsAfterItsWarning(t *testing.T) {
	g := begin(t)
	for g.count(engine.Warned) == 0 {
		g.miss(1)
	}
	if panel := g.panel("Junk"); panel.Role != view.Warning || panel.Value != "2" || panel.Note != "after 2 pairs" {
		t.Errorf("got %+v", panel)
	}
	var marked []view.Point
	for _, tile := range enginetest.Look(endless.Mode(), g.World()).Tiles {
		if tile.Style&view.Junk != 0 {
			marked = append(marked, tile.At)
		}
	}
	if g.miss(1); strings.Contains(g.lines(), "*") {
		t.Errorf("fell early: %q", g.lines())
	}
	g.miss(1)
	board := systems.Snapshot(g.World())
	for _, at := range marked {
		if column := at.X / view.Unit; board.At(column, 8-max(board.Height(column), 1)) != rules.Dead {
			t.Errorf("no junk on top of column %d: %q", column, g.lines())
		}
	}
	if len(marked) != 2 || strings.Count(g.lines(), "*") != 2 {
		t.Errorf("marked %v, and got %q", marked, g.lines())
	}
}

func TestA64CallsOffJunk(t *testing.T) {
	g := begin(t)
	for g.count(engine.Warned) == 0 {
		g.miss(1)
	}
	g.miss(1)
	g.hit()
	if g.miss(3); g.count(engine.Hurt) != 0 {
		t.Error("junk fell")
	}
}

func TestLevelsRaiseTheSpeedAndBringJunkSooner(t *testing.T) {
	g := begin(t)
	speed, fuse := engine.The(g.World(), systems.Stage).Speed, g.panel("Junk in").Need
	for range 40 {
		g.hit()
	}
	stage := engine.The(g.World(), systems.Stage)
	if g.count(engine.Advanced) != 2 || stage.Speed <= speed || stage.MinusPercent == 0 || g.panel("Junk in").Need >= fuse {
		t.Errorf("after %d levels: %+v, %+v", g.count(engine.Advanced), stage, g.panel("Junk in"))
	}
}

func TestEachBagHoldsTwoOfEachNumber(t *testing.T) {
	var dealt []rules.Cell
	pilot := bot.Bot(func(s *bot.Situation) bot.Placement {
		if dealt = append(dealt, s.Pairs[0].Number); len(s.Pairs) != 4 {
			t.Fatalf("%d previews", len(s.Pairs)-1)
		}
		return bot.Greedy(s)
	}).Pilot(bot.Pace{})
	session := enginetest.Start(t, endless.Mode(), engine.Setup{Seed: 3})
	for len(dealt) < 60 {
		session.Step(pilot(session.World()))
	}
	for bag := range slices.Chunk(dealt, 6) {
		if !slices.Equal(slices.Sorted(slices.Values(bag)), []rules.Cell{4, 4, 8, 8, 16, 16}) {
			t.Errorf("a bag of %v", bag)
		}
	}
}

func TestAQuietTickAllocatesNothing(t *testing.T) {
	g := begin(t, "* 8 . . .")
	junk.Announce(g.World(), 2)
	if allocations := testing.AllocsPerRun(100, func() { g.Step() }); allocations != 0 || engine.The(g.World(), components.Tally).Landed != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

func TestA64IsWorthMoreToABotWhenItSavesAStreak(t *testing.T) {
	g := begin(t)
	worth := func(pairsBefore int) int {
		drop := bot.Drop{Outcome: rules.Outcome{Vanished: 1}, PairsBefore: pairsBefore}
		return bot.EvaluationIn(g.World()).Earn(drop)
	}
	g.hit()
	safe := worth(0)
	g.miss(10)
	if inTime, tooLate := worth(1), worth(2); inTime <= safe || tooLate != safe {
		t.Errorf("worth %d while safe, %d in time and %d too late", safe, inTime, tooLate)
	}
}
