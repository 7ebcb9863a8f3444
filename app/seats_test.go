package app_test

import (
	"testing"

	"puyo64/app"
	"puyo64/app/internal/driver"
	"puyo64/app/internal/screentest"
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/versus"
)

const (
	longestLag = engine.TicksPerSecond
	rivalDelay = longestLag + 6 // keys may run the local world a few ticks ahead of the clock
)

// farPlayer is a bot on another machine, which runs its own copy of the match in its own goroutine.
type farPlayer struct {
	session *engine.Session
	pilot   engine.Pilot
	seat    *driver.Remote
	random  engine.Rand
	actions []engine.Action // its own, by tick
	sent    int             // the last tick that it has sent
}

// follow plays a tick for each list of the local player's actions, and answers when it has sent what it will.
func (f *farPlayer) follow(local <-chan []engine.Action, done chan<- struct{}) {
	for actions := range local {
		for _, action := range actions {
			f.session.StepPlayer(1, action)
			f.playTo(f.session.Worlds()[1].Tick())
		}
		f.send(len(f.actions) - f.random.Intn(longestLag+1)*f.random.Intn(2))
		done <- struct{}{}
	}
}

func (f *farPlayer) playTo(tick int) {
	for len(f.actions) < tick && f.session.CanStep(0) {
		action := f.pilot(f.session.World())
		f.session.StepPlayer(0, action)
		f.actions = append(f.actions, action)
	}
}

// send delivers in bursts: it keeps its actions until the oldest is a second late, and then sends up to a tick.
func (f *farPlayer) send(upTo int) {
	if len(f.actions)-f.sent < longestLag && !f.session.Status().Over() {
		return
	}
	var presses []engine.Press
	for upTo = max(upTo, f.sent+1); f.sent < min(upTo, len(f.actions)); f.sent++ {
		if f.actions[f.sent] != engine.None {
			presses = append(presses, engine.Press{Tick: f.sent + 1, Action: f.actions[f.sent]})
		}
	}
	f.seat.Receive(presses, f.sent)
}

func TestVersusFromTheSecondSeatNeverWaitsForALateRival(t *testing.T) {
	setup := engine.Setup{Seed: 7, Options: map[string]string{"rival": "human"}, RivalDelay: rivalDelay}
	tab := screentest.Start(t, app.Config{Frontend: screentest.Window})
	seat, session, err := tab.PlayFromSecondSeat("versus", setup)
	if err != nil {
		t.Fatal(err)
	}
	far := &farPlayer{seat: seat, pilot: bot.Bot(bot.Preview).Pilot(bot.Pace{Press: 3, Pair: 9}), random: engine.NewRand(1)}
	far.session, _ = engine.NewSession(versus.Mode(), setup)
	actions, done := make(chan []engine.Action), make(chan struct{})
	go far.follow(actions, done)
	defer close(actions)

	own, reported, worstLag := session.Worlds()[1], 0, 0
	report := func(action engine.Action) {
		ran := make([]engine.Action, own.Tick()-reported)
		if len(ran) > 0 {
			ran[len(ran)-1] = action
		}
		reported = own.Tick()
		actions <- ran
		<-done
	}
	report(engine.None)
	for clock := 1; !own.Progress().Status.Over(); clock++ {
		if own.Tick() < clock {
			t.Fatalf("at tick %d of the clock, the local world has waited at %d", clock, own.Tick())
		}
		worstLag = max(worstLag, own.Tick()-session.World().Tick())
		if clock%20 == 0 {
			tab.Press(engine.KeySpace)
			tab.Release(engine.KeySpace)
			report(own.Action())
		}
		tab.Ticks(1)
		report(own.Action())
	}
	tab.Until(func() bool {
		report(engine.None)
		return tab.DialogTitle() != ""
	})

	if worstLag < longestLag-5 {
		t.Errorf("the rival was never more than %d ticks late", worstLag)
	}
	if own.Progress().Status != components.Lost || session.Hash() != far.session.Hash() {
		t.Errorf("the match ended as %v here and as %v there", own.Progress().Status, far.session.Status())
	}
	if len(tab.Replays()) != 1 {
		t.Error("the match left no replay")
	}
}
