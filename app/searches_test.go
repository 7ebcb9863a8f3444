package app_test

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/pool"
	"puyo64/lang"
	classicmode "puyo64/variants/classic"
	"puyo64/variants/versus"
)

// thinker returns a pilot that calls think when it sees a new piece.
func thinker(think func()) engine.Pilot {
	return func(w *engine.World) engine.Action {
		if w.Happened(engine.Dealt) {
			think()
		}
		return engine.None
	}
}

func TestEverySearchWaitsForAWorkerOfTheSharedPool(t *testing.T) {
	for name, configure := range map[string]func(think func()) app.Config{
		"a quick hint": func(think func()) app.Config {
			mode := classicmode.Mode()
			mode.Demo = nil
			mode.Hint = func(*engine.World, int) engine.Advice {
				think()
				return engine.Advice{}
			}
			return app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID}
		},
		"a job": func(think func()) app.Config {
			mode := classicmode.Mode()
			mode.Demo = nil
			mode.Ponder = func(*engine.World) func(func() bool) {
				return func(keepGoing func() bool) {
					keepGoing()
					think()
				}
			}
			return app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID}
		},
		"the menu's demo": func(think func()) app.Config {
			mode := classicmode.Mode()
			mode.Demo = func() engine.Pilot { return thinker(think) }
			return app.Config{Modes: []engine.Mode{mode}}
		},
		"a computer rival": func(think func()) app.Config {
			mode := versus.Mode()
			mode.Duel.Rival = func(engine.Setup) engine.Pilot { return thinker(think) }
			return app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID}
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var thought atomic.Bool
				config := configure(func() { thought.Store(true) })
				config.Guest = true
				config.Searches = pool.New(1)
				a, err := app.New(config)
				if err != nil {
					t.Fatal(err)
				}
				thought.Store(false)
				another := config.Searches.NewShare().Begin(t.Context())
				another.KeepGoing()
				go func() {
					defer a.Close()
					for now := app.Tick; now < time.Minute && !thought.Load(); now += app.Tick {
						a.Advance(now)
						a.Press("h")
					}
				}()
				synctest.Wait()
				if thought.Load() {
					t.Error("it ran while another search had the only worker")
				}
				another.End()
				synctest.Wait()
				if !thought.Load() {
					t.Error("it never ran")
				}
			})
		})
	}
}

func TestASlowHintIsWorkedOutInTheBackground(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		mode := classicmode.Mode()
		mode.Demo = nil
		mode.Hint = func(w *engine.World, _ int) engine.Advice {
			for range 1000 {
				w.KeepGoing()
			}
			return engine.Advice{Phrase: lang.Phrasef("Go left.")}
		}
		a, err := app.New(app.Config{Modes: []engine.Mode{mode}, Mode: mode.ID, Guest: true})
		if err != nil {
			t.Fatal(err)
		}
		defer a.Close()
		a.Press("h")
		if notice := a.Screen().Notice; notice != "Thinking…" {
			t.Errorf("at once it says %q", notice)
		}
		synctest.Wait()
		a.Advance(app.Tick)
		if notice := a.Screen().Notice; notice != "Go left." {
			t.Errorf("afterwards it says %q", notice)
		}
	})
}
