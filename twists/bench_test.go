package twists_test

import (
	"testing"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/systems"
	"puyo64/twists"
	"puyo64/variants/endless"
)

// positions returns each world of some real games at the moment before a bot drops its pair.
func positions(b *testing.B, mode engine.Mode) (worlds []*engine.World) {
	for seed := uint64(1); len(worlds) < 200; seed++ {
		session := enginetest.Start(b, mode, engine.Setup{Seed: seed})
		pilot := bot.Bot(bot.Greedy).Pilot(bot.Pace{})
		for drops := 0; drops < 50 && !session.Status().Over(); {
			action := pilot(session.World())
			if action == engine.Drop {
				copied, err := session.World().Copy()
				if err != nil {
					b.Fatal(err)
				}
				worlds = append(worlds, copied)
				drops++
			}
			session.Step(action)
		}
	}
	return worlds
}

// BenchmarkForesee times one forecast in Endless: on a flat board, and with bomb and ice through the
// real systems, which includes restoring the world that they run on.
func BenchmarkForesee(b *testing.B) {
	for _, c := range []struct {
		name string
		mode engine.Mode
	}{
		{"laws", endless.Mode()},
		{"systems", endless.Mode().With(twists.Bomb(), twists.Ice())},
	} {
		b.Run(c.name, func(b *testing.B) {
			worlds := positions(b, c.mode)
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				_, ok := systems.Foresee(worlds[i%len(worlds)])
				if !ok {
					b.Fatal("no forecast")
				}
			}
		})
	}
}

// BenchmarkSearch times one choice of a bot that plays every drop through the real systems.
func BenchmarkSearch(b *testing.B) {
	worlds := positions(b, endless.Mode().With(twists.Bomb(), twists.Ice()))
	for name, player := range map[string]bot.Bot{"preview": bot.Preview, "strong": bot.Strong} {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				w := worlds[i%len(worlds)]
				situation, _ := bot.Observe(w)
				situation.Rehearse(w)
				player(situation)
			}
		})
	}
}
