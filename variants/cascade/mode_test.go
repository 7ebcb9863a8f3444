package cascade_test

import (
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/variants/cascade"
)

func TestConformance(t *testing.T) {
	enginetest.Check(t, cascade.Mode())
}

// Each drop pays 100 times the square of its waves for each 64, as its ghost and panel said it would.
func TestADropPaysWhatItsGhostCounted(t *testing.T) {
	mode := cascade.Mode()
	session := enginetest.Start(t, mode, engine.Setup{Seed: 2})
	w, pilot := session.World(), bot.Bot(bot.Preview).Slipping(10, 1).Pilot(bot.Pace{})
	longest := 0
	for !session.Status().Over() {
		action := pilot(w)
		if action != engine.Drop {
			session.Step(action)
			continue
		}
		seen, before := enginetest.Look(mode, w), session.Score()
		waves, targets := drop(session)
		paid := session.Score() - before
		if paid != 100*waves*waves*targets || seen.Left[0].Have != min(waves, 8) {
			t.Fatalf("%d waves and %d targets paid %d, after %+v", waves, targets, paid, seen.Left[0])
		}
		if targets > 0 && seen.Left[0].Note != seen.Say("pays %d", paid) {
			t.Fatalf("paid %d after %q", paid, seen.Left[0].Note)
		}
		if waves > 1 && !slices.Contains(seen.Ghost.Lines, seen.Say("%d waves", waves)) {
			t.Fatalf("%d waves after a ghost of %q", waves, seen.Ghost.Lines)
		}
		longest = max(longest, waves*min(targets, 1))
	}
	if longest < 4 {
		t.Errorf("the longest cascade had %d waves", longest)
	}
}

func drop(session *engine.Session) (waves, targets int) {
	w := session.World()
	session.Step(engine.Drop)
	for !w.Happened(engine.Dealt) && !session.Status().Over() {
		session.Step()
		for _, event := range w.Events() {
			if event.Kind == engine.Vanished {
				targets++
			}
		}
	}
	return engine.The(w, components.Well).Waves, targets
}

func TestPlayingForWavesMoreThanDoublesTheScore(t *testing.T) {
	score := func(b bot.Bot) int {
		session := enginetest.Start(t, cascade.Mode(), engine.Setup{Seed: 1})
		pilot := b.Pilot(bot.Pace{})
		for !session.Status().Over() {
			session.Step(pilot(session.World()))
		}
		return session.Score()
	}
	forWaves, forTargets := score(bot.Strong), score(bot.Bot(bot.Strong).With(bot.Evaluation{}))
	if forWaves < 2*forTargets {
		t.Errorf("scored %d for waves, and %d for targets", forWaves, forTargets)
	}
}
