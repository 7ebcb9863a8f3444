package systems_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/variants/zen"
	"puyo64/view"
)

func plugin(id string, when engine.Moment, run func(*engine.World)) engine.Plugin {
	return engine.Plugin{ID: id, Name: strings.ToUpper(id), Changes: engine.TheWorld, Systems: []engine.System{{When: when, Run: run}}}
}

// gambler scores by its own luck at each landing.
func gambler(id string) engine.Plugin {
	return plugin(id, systems.OnLanded, func(w *engine.World) { w.AddScore(1+w.Luck().Intn(1000), view.Point{}) })
}

func TestAddingAPluginChangesNoOthersLuck(t *testing.T) {
	alone := enginetest.Lay(t, zen.Mode().With(gambler("b")))
	together := enginetest.Lay(t, zen.Mode().With(gambler("b"), gambler("a")))
	for _, move := range []string{"4+@0", "8+@3", "4+@0"} {
		one, both := alone.Drop(move).Effects, together.Drop(move).Effects
		if len(both) != 2 || both[1] != one[0] || both[0].Points == both[1].Points {
			t.Fatalf("alone %+v, and together %+v", one, both)
		}
	}
}

func TestConflictsAndUnknownTwistsAreRefusedByName(t *testing.T) {
	proud := gambler("proud")
	proud.Conflicts = []string{"meek"}
	mode := zen.Mode().Offering(proud, gambler("meek"), plugin("x", systems.AsMerge, idle), plugin("y", systems.AsMerge, idle))
	for _, id := range []string{"join", "link"} {
		ampersand := systems.DealOperator(rules.Operator{Sign: '&'}, 10)
		mode = mode.Offering(engine.Plugin{ID: id, Name: id, Hooks: []engine.Hook{ampersand}})
	}
	for _, ids := range [][]string{{"meek", "proud"}, {"proud", "meek"}, {"y", "x"}, {"join", "link"}, {"nobody"}} {
		_, err := engine.NewSession(mode, engine.Setup{Twists: ids})
		unnamed := func(id string) bool { return !strings.Contains(err.Error(), id) }
		if err == nil || slices.ContainsFunc(ids, unnamed) || errors.As(err, new(*engine.UnknownTwistError)) != (len(ids) == 1) {
			t.Errorf("%v: got %v", ids, err)
		}
	}
	expectPanic(t, "meek and proud", func() { zen.Mode().With(proud, gambler("meek")) })
	expectPanic(t, "systems.OnSettled", func() { zen.Mode().With(plugin("lost", engine.Moment{}, idle)) })
}

func TestAPluginComesAndGoesAsPartOfTheWorld(t *testing.T) {
	guest := gambler("guest")
	guest.Hooks = []engine.Hook{systems.Amend(func(c *rules.Config) { c.Target = 24 }), systems.Previews(1)}
	door := plugin("door", systems.OnDealt, func(w *engine.World) {
		if engine.The(w, components.Tally).Landed%2 == 0 {
			w.RemovePlugin("guest")
		} else if err := w.AddPlugin("guest"); err != nil {
			t.Error(err)
		}
	})
	mode := zen.Mode().With(door).Stocking(guest)
	s := enginetest.Start(t, mode, engine.Setup{})
	var hashes []uint64
	for drop := range 4 {
		s.Play(engine.None)
		hashes = append(hashes, s.Hash())
		forecast, _ := systems.Foresee(s.World())
		present, target := drop%2 == 1, engine.The(s.World(), systems.Rules).Target
		if present != (target == 24) || present != (forecast.Points > 0) {
			t.Fatalf("before drop %d the target is %d, and the drop pays %d", drop, target, forecast.Points)
		}
		s.Play(engine.Drop)
	}
	for _, want := range slices.Backward(hashes) {
		if !s.Undo() || s.Hash() != want {
			t.Fatal("an undo gave another world")
		}
	}
	enginetest.Check(t, mode)
}

func TestALoopOfTriggersEndsInAnErrorThatNamesIt(t *testing.T) {
	unsettle := func(w *engine.World) { engine.The(w, components.Well).Unsettle() }
	stall := func(w *engine.World) { engine.The(w, components.Well).Wait = 5 }
	for _, looping := range []engine.Plugin{plugin("echo", systems.OnRest, unsettle), plugin("echo", systems.FirstOfAll, stall)} {
		s := enginetest.Start(t, zen.Mode().With(looping), engine.Setup{})
		s.PlayTo(10_000, nil)
		if !s.Status().Over() || s.Err() == nil || !strings.Contains(s.Err().Error(), "ECHO") {
			t.Errorf("the game is %v, with %v", s.Status(), s.Err())
		}
	}
	chatter := plugin("chatter", systems.OnDealt, func(w *engine.World) {
		for len(w.Events()) > 0 {
			w.Announce(view.Point{}, "")
		}
	})
	expectPanic(t, "chatter", func() { enginetest.Lay(t, zen.Mode().With(chatter)) })
}

func TestTwoKindsForOneHalfAreBothDealt(t *testing.T) {
	kinds := []*systems.Kind{systems.NewKind(systems.Block{Name: "A"}), systems.NewKind(systems.Block{Name: "B"})}
	mode := zen.Mode().With(
		engine.Plugin{ID: "a", Name: "A", Hooks: []engine.Hook{systems.DealEvery(2, kinds[0])}},
		engine.Plugin{ID: "b", Name: "B", Hooks: []engine.Hook{systems.DealEvery(2, kinds[1])}})
	var got []*systems.Kind
	for _, deal := range *engine.The(enginetest.Lay(t, mode).World(), components.Queue) {
		got = append(got, systems.KindIn(deal, systems.NumberHalf))
	}
	if !slices.Equal(got, []*systems.Kind{kinds[0], kinds[1], kinds[0]}) {
		t.Errorf("the second to the fourth pair have %v", got)
	}
}

func TestAnAnchoredBlockHoldsUpThoseAboveIt(t *testing.T) {
	hook := systems.NewKind(systems.Block{Name: "Hook", Nature: systems.Live, Parts: []engine.Part{engine.Tagged(components.Anchored)}})
	table := enginetest.Lay(t, zen.Mode(), "8 . . . .", ". . . . .")
	table.Put(hook, 0, 1)
	table.Drop("4+@0")
	table.Expect("4 . . . .", "8 . . . .", ". + . . .")
}

func TestAnUntimedGameStaysUntimedUnderASystemWithATimer(t *testing.T) {
	mode := classic.Mode()
	mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: "Timer", Run: func(w *engine.World) { w.Rest(30) }})
	s := enginetest.Start(t, mode, engine.Setup{Text: "[[stage]]\nspeed = 0"})
	s.Play(engine.Drop)
	if !s.Untimed() || !s.Ready() || s.Awaiting() || s.Tick() > 10 || !s.Undo() {
		t.Errorf("at tick %d, untimed is %v and ready is %v", s.Tick(), s.Untimed(), s.Ready())
	}
}

func TestAModeIsTriedOnceAndNeverWhileItIsDrawn(t *testing.T) {
	starts := 0
	for scope, tried := range map[engine.Scope]bool{engine.Anything: true, engine.TheWorld: false} {
		mode := zen.Mode().With(engine.Plugin{ID: "own", Name: "Own", Start: func(*engine.World) { starts++ }})
		mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: "Own", Run: idle, Changes: scope})
		starts = 0
		enginetest.Start(t, mode, engine.Setup{})
		if starts > 1 != tried {
			t.Errorf("scope %d: the first game started %d times", scope, starts)
		}
		starts = 0
		ghost := enginetest.Look(mode, enginetest.Lay(t, mode).World()).Ghost
		if starts != 1 || len(ghost.Tiles) != 2 {
			t.Errorf("scope %d: the second game started %d times, and its ghost is %+v", scope, starts, ghost)
		}
	}
}

func TestANegativeNumberAndAThirdHalfFailWithTheRemedy(t *testing.T) {
	w := enginetest.Lay(t, zen.Mode(), "8 . . . .").World()
	block := systems.Blocks(w)[0][7]
	components.Value.SetValue(block, -3)
	expectPanic(t, "positive and whole", func() { systems.Snapshot(w) })
	block.AddComponent(components.Controlled)
	expectPanic(t, "always a pair", func() { systems.PairOf(w) })
}

func TestABotPlaysForWhatAPluginPays(t *testing.T) {
	rightWall := plugin("wall", systems.OnLanded, func(w *engine.World) {
		if w.Events()[len(w.Events())-1].Cell().Column == 3 {
			w.AddScore(500, view.Point{})
		}
	})
	rightWall.Changes = engine.ScoreOnly
	s := enginetest.Start(t, zen.Mode().With(rightWall), engine.Setup{})
	pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
	for engine.The(s.World(), components.Tally).Landed < 4 {
		s.Step(pilot(s.World()))
	}
	if s.Score() < 4*500 {
		t.Errorf("four drops earned %d", s.Score())
	}
}

func TestTheGhostSurvivesABlockThatIsMadeAndTakenInOneDrop(t *testing.T) {
	spark := plugin("spark", systems.OnLanded, func(w *engine.World) {
		var made []*donburi.Entry
		for column := range 5 {
			made = append(made, systems.SpawnBlock(w, column, 0, rules.Dead))
		}
		for _, block := range made {
			systems.RemoveBlock(w, block)
		}
	})
	forecast := enginetest.Lay(t, zen.Mode().With(spark)).Drop("4+@0")
	if len(forecast.Removed) > 0 {
		t.Errorf("the ghost crosses out %v, where the player sees no block", forecast.Removed)
	}
}

func TestASystemGetsNoForecastInTheGhostEither(t *testing.T) {
	seer := plugin("seer", systems.FirstOfAll, func(w *engine.World) {
		_, ok := systems.Foresee(w)
		if ok {
			w.AddScore(1, view.Point{})
		}
	})
	enginetest.Lay(t, zen.Mode().With(seer)).Drop("4+@0")
}

func TestAnIDDoesNotDecideWhetherAPluginSeesWhatATargetSweeps(t *testing.T) {
	for _, id := range []string{"a", "z"} {
		count := plugin(id, systems.OnVanished, func(w *engine.World) { w.AddScore(w.Count(components.Dead), view.Point{}) })
		effects := enginetest.Lay(t, zen.Mode().With(count), ". . 60 . .", "* * 8 . .").Drop("4+@0").Effects
		if effects[0] != (systems.Effect{Plugin: id, Points: 2}) {
			t.Errorf("%s: got %+v", id, effects)
		}
	}
}

func TestAWaveIsShownOnceThoughAPluginVanishesOneOfItsResults(t *testing.T) {
	greedy := plugin("greedy", systems.OnShown, func(w *engine.World) {
		for block := range w.All(components.Fresh) {
			systems.VanishBlock(w, block)
		}
	})
	watcher := plugin("audience", systems.OnShown, func(w *engine.World) { w.AddScore(1, view.Point{}) })
	effects := enginetest.Lay(t, zen.Mode().With(greedy, watcher), ". . 8 . .").Drop("4+@0").Effects
	if effects[0] != (systems.Effect{Plugin: "audience", Points: 1}) {
		t.Errorf("got %+v", effects)
	}
}

func TestTwoPluginsWithOneIDAreRefusedHoweverTheyAreListed(t *testing.T) {
	one, other := gambler("same"), gambler("same")
	other.Name = "Other"
	lists := []func(engine.Mode, ...engine.Plugin) engine.Mode{engine.Mode.With, engine.Mode.Offering, engine.Mode.Stocking}
	for _, first := range lists {
		expectPanic(t, "same", func() { first(zen.Mode(), one, other) })
		for _, second := range lists {
			expectPanic(t, "same", func() { second(first(zen.Mode(), one), other) })
		}
	}
	if mode := zen.Mode().Offering(one).With(one).Offering(one); len(mode.Twists()) > 0 {
		t.Error("a plugin that the mode always has is still on offer")
	}
}

func TestAStockedPluginWithStateOutsideTheWorldIsFoundOutBeforeItJoins(t *testing.T) {
	var ticks int
	hoarder := plugin("hoarder", systems.FirstOfAll, func(w *engine.World) {
		ticks++
		w.Progress().Score = ticks
	})
	hoarder.Changes = engine.Anything
	for stocked, mode := range map[bool]engine.Mode{true: zen.Mode().Stocking(hoarder), false: zen.Mode().Offering(hoarder)} {
		_, err := enginetest.Start(t, mode, engine.Setup{}).World().Copy()
		if err != nil != stocked {
			t.Errorf("stocked is %v, and a copy gives %v", stocked, err)
		}
	}
}
