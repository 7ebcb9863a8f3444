package hub

import (
	"context"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/online"
)

func TestTheFirstTwoPlayAndALatecomerWatchesFromTheStart(t *testing.T) {
	r := newRig(t)
	ann, bo := r.begin("abcd")
	ann.playTo(10, [2]int{3, int(engine.Drop)})
	watcher := r.join("ABCD", "Cy")
	bo.playTo(20)
	if watcher.room.Seat != online.NoSeat || len(watcher.start.Inputs[0].Presses) != 1 || watcher.heard != 20 {
		t.Errorf("the watcher has %+v and %+v", watcher.room, watcher.start)
	}
	watcher.send(online.Message{Inputs: &online.Inputs{Match: ann.start.Match, From: 10, To: 11}})
	r.expectRefusal(watcher, online.BadMessage)
	if ann.end != nil || bo.heard != 10 {
		t.Error("a spectator changed the match")
	}
}

func TestTheMakerChoosesTheGame(t *testing.T) {
	r := newRig(t)
	choose := func(g online.Game) func(*online.Hello) { return func(h *online.Hello) { h.Game = &g } }
	for _, bad := range []online.Game{
		{Mode: "daily"},
		{Mode: "versus", Options: map[string]string{"mood": "wild"}},
		{Mode: "versus", Rules: "columns = 99"},
	} {
		r.expectRefusal(r.join("ABCD", "Ann", choose(bad)), online.BadGame)
	}
	asked := online.Game{Mode: "versus", Options: map[string]string{"rival": "hard"}, Rules: "target = 24"}
	r.join("ABCD", "Ann", choose(asked)).link.Close()
	ann, _ := r.begin("ABCD")
	if ann.start.Game.Rules != "target = 24" || ann.start.Game.Options["rival"] != "human" {
		t.Errorf("they play %+v", ann.start.Game)
	}
}

func TestASecondWindowTakesAFreeSeatOrElseThePlayersOwn(t *testing.T) {
	r := newRig(t)
	first, second := r.join("SELF", "Ann"), r.join("SELF", "Ann")
	if first.closed || second.room.Seat != 1 {
		t.Errorf("the second window has seat %d", second.room.Seat)
	}
	ann, _ := r.begin("ABCD")
	ann.playTo(30)
	again := r.join("ABCD", "Ann")
	r.expectRefusal(ann, online.Replaced)
	if again.start.Seat != 0 || again.start.Continues || again.start.Inputs[0].To != 30 {
		t.Errorf("the new window got %+v", again.start)
	}
}

func TestAnAbsentPlayerIsAwaitedAndThenForfeits(t *testing.T) {
	r := newRig(t)
	ann, bo := r.begin("ABCD")
	bo.link.Close()
	ann.playTo(online.RivalDelay)
	r.pass(waitLimit)
	if ann.end != nil || ann.room.Players[1].Awaited != 2 || ann.room.Players[0].Awaited != 0 {
		t.Fatalf("before the limit: %+v, %+v", ann.end, ann.room)
	}
	r.pass(2 * time.Second)
	r.expectForfeit(ann)
	back := r.join("ABCD", "Bo")
	if back.end == nil || *back.end != *ann.end {
		t.Errorf("coming back, the loser is told %+v", back.end)
	}
}

func TestWaitingCannotBeUsedAsAPause(t *testing.T) {
	r := newRig(t)
	ann, bo := r.begin("ABCD")
	pauses := 0
	for ; ann.end == nil; pauses++ {
		bo.playTo(bo.tick + 1)
		ann.playTo(bo.tick + online.RivalDelay)
		r.pass(25 * time.Second)
	}
	r.expectForfeit(ann)
	if pauses != 3 {
		t.Errorf("it took %d pauses of 25 s", pauses)
	}
}

func TestAPlayerWhoBreaksTheProtocolForfeitsAndHarmsNobodyElse(t *testing.T) {
	raw := func(text string) func(_, _ *peer) { return func(p, _ *peer) { p.link.Send([]byte(text)) } }
	sending := func(inputs online.Inputs) func(_, _ *peer) {
		return func(p, _ *peer) {
			inputs.Match = p.start.Match
			p.send(online.Message{Inputs: &inputs})
		}
	}
	for name, c := range map[string]struct {
		breach func(p, rival *peer)
		want   online.Reason
	}{
		"no JSON":             {raw("\x1b[2J"), online.BadMessage},
		"a server's message":  {raw(`{"end":{"winner":0}}`), online.BadMessage},
		"too long":            {raw(`{"ping":{}}` + strings.Repeat(" ", maxMessageBytes)), online.BadMessage},
		"no action":           {sending(online.Inputs{To: 5, Presses: [][2]int{{1, 64}}}), online.BadMessage},
		"the rival's seat":    {sending(online.Inputs{Seat: 1, To: 5}), online.BadMessage},
		"a gap":               {sending(online.Inputs{From: 3, To: 5}), online.OutOfStep},
		"no tick":             {sending(online.Inputs{}), online.OutOfStep},
		"another world":       {sending(online.Inputs{To: 60, Digest: 1}), online.OutOfStep},
		"ahead of the rival":  {sending(online.Inputs{To: online.RivalDelay + 1}), online.OutOfStep},
		"from the past":       {playTwice, online.OutOfStep},
		"ahead of the clock":  {raceAhead, online.OutOfStep},
		"a flood of messages": {flood, online.TooFast},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			cy, di := r.begin("NEXTDOOR")
			ann, bo := r.begin("ABCD")
			c.breach(ann, bo)
			r.expectRefusal(ann, c.want)
			r.expectRefusal(bo, "")
			r.expectForfeit(bo)
			cy.playTo(10)
			if di.heard != 10 {
				t.Error("the match next door has stopped")
			}
		})
	}
}

func playTwice(p, _ *peer) {
	p.playTo(10)
	p.tick = 0
	p.playTo(10, [2]int{5, int(engine.Drop)})
}

func raceAhead(p, rival *peer) {
	for !p.closed {
		rival.playTo(p.tick + 1)
		p.playTo(rival.tick + online.RivalDelay)
	}
}

func flood(p, _ *peer) {
	for range messageBurst + 1 {
		p.send(online.Message{Ping: &online.Ping{}})
	}
}

// stillDuel is a match in which nothing happens, but that Hold makes a system panic.
func stillDuel(config *Config) {
	mode := testModes[1]
	mode.Schedule = engine.Schedule{{Name: "Fragile", Run: func(w *engine.World) {
		if w.Action() == engine.Hold {
			panic("broken")
		}
	}}}
	config.Modes = []engine.Mode{mode}
}

func TestAPanicEndsOneRoom(t *testing.T) {
	r := newRig(t, stillDuel)
	cy, di := r.begin("NEXTDOOR")
	ann, bo := r.begin("ABCD")
	ann.playTo(1, [2]int{1, int(engine.Hold)})
	r.expectRefusal(bo, online.Broken)
	cy.playTo(10)
	if di.heard != 10 || r.join("ABCD", "Ann").room == nil {
		t.Error("the panic spread, or the room cannot be made again")
	}
}

func TestAMatchHasLimitsOfLengthAndPresses(t *testing.T) {
	for _, pressing := range []bool{false, true} {
		r := newRig(t, stillDuel)
		ann, bo := r.begin("ABCD")
		for bo.end == nil {
			r.pass(time.Second)
			var presses [][2]int
			for tick := ann.tick + 1; pressing && tick <= ann.tick+60; tick++ {
				presses = append(presses, [2]int{tick, int(engine.Left)})
			}
			ann.playTo(ann.tick+60, presses...)
			bo.playTo(bo.tick + 60)
		}
		want := online.End{Match: bo.start.Match, Tick: online.MaxMatchTicks, Winner: online.NoSeat}
		if pressing {
			want = online.End{Match: bo.start.Match, Tick: maxPresses, Winner: 1, Forfeit: true, Cause: online.Expelled}
		}
		if *bo.end != want {
			t.Errorf("got %+v, want %+v", bo.end, want)
		}
	}
}

func TestABadHelloIsRefused(t *testing.T) {
	r := newRig(t)
	for text, want := range map[string]online.Reason{
		`{"hello":{"version":2,"name":["new","form"]}}`: online.OtherVersion,
		`{"hello":{"version":1,"secret":"short"}}`:      online.BadMessage,
		`{"ready":{}}`: online.BadMessage,
		``:             online.BadMessage,
	} {
		p := r.dialFrom("home", "ABCD")
		p.link.Send([]byte(text))
		r.expectRefusal(p, want)
	}
}

func TestANameStaysShortText(t *testing.T) {
	r := newRig(t)
	r.join("ABCD", "\x1b]0;x\a\u202e<b>\r\n  Ann"+strings.Repeat("n", 50))
	got := r.join("ABCD", "Bo").room.Players[0].Name
	if got != "]0;x<b> Annnnnnnnnnnnnnn" {
		t.Errorf("the name is %q", got)
	}
}

func TestConnectionsAndRoomsAreLimited(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Limits = Limits{Connections: 5, PerAddress: 3, Rooms: 2} })
	ann := r.join("ROOM1", "Ann")
	r.join("ROOM2", "Bo")
	r.expectRefusal(r.join("ROOM3", "Cy"), online.ServerFull)
	ann.link.Close()
	r.pass(time.Second)
	r.expectRefusal(r.join("ROOM3", "Cy"), "") // an empty room gives way
	r.expectRefusal(r.dialFrom("home", "ROOM3"), "")
	r.expectRefusal(r.dialFrom("home", "ROOM3"), online.TooMany)
	r.expectRefusal(r.dialFrom("[2001:db8::1]:80", "ROOM3"), "")
	r.expectRefusal(r.dialFrom("school", "ROOM3"), "")
	r.expectRefusal(r.dialFrom("office", "ROOM3"), online.ServerFull)
}

func TestAnAddressCannotConnectWithoutEnd(t *testing.T) {
	r := newRig(t)
	for range 2 * DefaultLimits.PerAddress {
		r.dialFrom("[2001:db8::1]:80", "ABCD").link.Close()
	}
	r.expectRefusal(r.dialFrom("[2001:db8::2]:80", "ABCD"), online.TooMany)
	r.pass(time.Second)
	r.expectRefusal(r.dialFrom("[2001:db8::2]:80", "ABCD"), "")
}

func TestSpectatorsAreLimited(t *testing.T) {
	r := newRig(t)
	watch := func(h *online.Hello) { h.Watch = true }
	for range maxWatchers {
		r.expectRefusal(r.join("ABCD", "Cy", watch), "")
	}
	r.expectRefusal(r.join("ABCD", "Cy", watch), online.RoomFull)
	r.expectRefusal(r.join("ABCD", "Ann"), "")
}

func TestStoppingTellsThePlayersAndNobodyForfeits(t *testing.T) {
	r := newRig(t)
	ann, bo := r.begin("ABCD")
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r.Run(ctx)
	r.expectRefusal(ann, online.Stopping)
	r.expectRefusal(r.join("ABCD", "Cy"), online.Stopping)
	if bo.end != nil {
		t.Errorf("the match ended with %+v", bo.end)
	}
}

// FuzzRoom gives a player's connection any two messages. The rival stays connected, and nothing panics.
func FuzzRoom(f *testing.F) {
	f.Add(`{"inputs":{"match":"ID","to":9,"presses":[[1,7]]}}`, `{"inputs":{"match":"ID","from":9,"to":70}}`)
	f.Add(`{"concede":{"match":"ID"}}`, `{"ready":{}}`)
	f.Fuzz(func(t *testing.T, first, second string) {
		r := newRig(t)
		ann, bo := r.begin("ABCD")
		for _, text := range []string{first, second} {
			ann.link.Send([]byte(strings.ReplaceAll(text, "ID", ann.start.Match)))
		}
		r.expectRefusal(bo, "")
	})
}
