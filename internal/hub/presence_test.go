package hub

import (
	"testing"
	"time"

	"puyo64/internal/online"
)

var (
	ready   = online.Message{Ready: &struct{}{}}
	goodbye = online.Message{Leave: &struct{}{}}
)

func asMaker(rules string) func(*online.Hello) {
	return func(h *online.Hello) {
		h.Maker = true
		h.Game = &online.Game{Mode: "versus", Rules: rules}
	}
}

// skip moves the clock on at a stroke, as for a server that was not running.
func (r *rig) skip(d time.Duration) {
	r.now += d
	r.Advance()
}

func (r *rig) expectPaired(a, b *peer) {
	r.t.Helper()
	if !a.room.Paired || !b.room.Paired || a.room.Code != b.room.Code || !a.closed || !b.closed {
		r.t.Fatalf("they were told %+v and %+v", a.room, b.room)
	}
}

func TestStrangersAreSentTwoByTwoToARoomsOwnPath(t *testing.T) {
	r := newRig(t)
	private := r.join("ABCD", "Ann")
	r.join("", "Gone").link.Close()
	bo, cy, di := r.join("", "Bo"), r.join("", "Cy"), r.join("", "Di")
	r.expectPaired(bo, cy)
	first := r.join(bo.room.Code, "Bo")
	r.pass(online.MeetingLimit - time.Second)
	if di.room.Paired || first.room.Paired || private.room.Paired {
		t.Fatal("somebody was paired who is expected elsewhere")
	}
	r.pass(2 * time.Second)
	r.expectPaired(first, di)
}

func TestAStrangerWhoIsAwayIsPassedOverAndPairedOnComingBack(t *testing.T) {
	for _, away := range []time.Duration{presenceLimit + time.Second, silenceLimit + 3*time.Second} {
		r := newRig(t)
		ann := r.join("", "Ann")
		ann.silent = true
		r.pass(away)
		bo := r.join("", "Bo")
		if bo.room.Paired {
			t.Fatalf("Bo was paired with someone who has been silent for %v", away)
		}
		ann.silent = false
		if ann.closed {
			ann = r.join(ann.room.Code, "Ann")
		}
		r.pass(time.Second)
		r.expectPaired(ann, bo)
	}
}

func TestAClientIsNotPairedWithItsOwnLastConnection(t *testing.T) {
	r := newRig(t)
	sameVisit := func(h *online.Hello) { h.Visit = secretOf("visit") }
	old, again := r.join("", "Ann", sameVisit), r.join("", "Ann", sameVisit)
	r.pass(time.Second)
	if old.room.Paired || again.room.Paired {
		t.Error("Ann was paired with herself")
	}
}

func TestAMatchStartsOnlyWhenBothArePresent(t *testing.T) {
	r := newRig(t)
	ann, bo := r.join("ABCD", "Ann"), r.join("ABCD", "Bo")
	ann.send(ready)
	ann.silent = true
	r.pass(presenceLimit + time.Second)
	bo.send(ready)
	if bo.start != nil || !bo.room.Players[0].Away {
		t.Fatalf("with Ann's tab hidden, Bo has %+v and %+v", bo.start, bo.room)
	}
	ann.silent = false
	r.pass(time.Second)
	if bo.start == nil {
		t.Error("no match began when Ann was back")
	}
}

func TestAnOutageThatBothShareCostsNeitherAnything(t *testing.T) {
	const length = waitLimit + 4*time.Second
	for name, outage := range map[string]func(r *rig, ann, bo *peer){
		"a frozen server": func(r *rig, _, _ *peer) { r.skip(length) },
		"a cut": func(r *rig, ann, bo *peer) {
			ann.silent = true
			bo.silent = true
			r.pass(length)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			ann, bo := r.begin("ABCD")
			for tick := 10; tick < 200; tick += 10 {
				ann.tick = tick - 10
				ann.playTo(tick)
				outage(r, ann, bo)
				ann = r.join("ABCD", "Ann")
				r.pass(returnGrace - time.Second)
				bo = r.join("ABCD", "Bo")
				bo.tick = tick - 10
				bo.playTo(tick)
			}
			if total := r.rooms["ABCD"].match.waits.total; ann.end != nil || total != [2]time.Duration{} {
				t.Errorf("the match ended with %+v, after waits of %v", ann.end, total)
			}
		})
	}
}

func TestAPlayerWhoStaysAwayAfterASharedOutageForfeits(t *testing.T) {
	r := newRig(t)
	r.begin("ABCD")
	r.skip(time.Minute)
	ann := r.join("ABCD", "Ann")
	ann.playTo(online.RivalDelay)
	r.pass(returnGrace + waitLimit + time.Second)
	r.expectForfeit(ann)
}

func TestAMatchThatNobodyComesBackToIsVoid(t *testing.T) {
	r := newRig(t)
	ann, bo := r.begin("ABCD")
	ann.playTo(online.RivalDelay)
	ann.link.Close()
	bo.link.Close()
	r.pass(desertLimit + 5*time.Second)
	end := r.join("ABCD", "Bo").end
	if end == nil || end.Winner != online.NoSeat || end.Cause != online.Deserted {
		t.Errorf("the verdict is %+v", end)
	}
}

func TestARoomItsRulesAndItsSeatWaitForItsMaker(t *testing.T) {
	r := newRig(t)
	r.join("ABCD", "Ann", asMaker("target = 24")).link.Close()
	bo, cy := r.join("ABCD", "Bo"), r.join("ABCD", "Cy")
	if maker := bo.room.Players[0]; maker.Name != "Ann" || !maker.Away || cy.room.Seat != online.NoSeat {
		t.Fatalf("Bo is told %+v, and Cy has seat %d", maker, cy.room.Seat)
	}
	r.pass(makerSeatLimit + time.Second)
	if !cy.room.Players[0].IsFree() {
		t.Error("two who are here wait without end for one who is not")
	}
	bo.send(goodbye)
	cy.send(goodbye)
	r.skip(10 * time.Hour)
	ann, _ := r.begin("ABCD")
	if ann.start.Game.Rules != "target = 24" {
		t.Errorf("they play %+v", ann.start.Game)
	}
}

func TestTheMakersRulesReplaceThoseOfAFriendWhoGotThereFirst(t *testing.T) {
	r := newRig(t)
	bo := r.join("ABCD", "Bo")
	if !bo.room.Improvised {
		t.Error("Bo is not told that the room is new")
	}
	r.join("ABCD", "Ann", asMaker("target = 24"))
	if bo.room.Improvised || bo.room.Game == nil || bo.room.Game.Rules != "target = 24" {
		t.Errorf("Bo is told %+v", bo.room)
	}
}

func TestAResultIsShownAgainUntilItsPlayerMovesOn(t *testing.T) {
	for _, moveOn := range []online.Message{ready, goodbye} {
		r := newRig(t)
		_, bo := r.begin("ABCD")
		bo.send(online.Message{Concede: &online.Concede{Match: bo.start.Match}})
		bo.link.Close()
		bo = r.join("ABCD", "Bo")
		if bo.end == nil {
			t.Fatal("a reload has lost the result")
		}
		bo.send(moveOn)
		bo.link.Close()
		if r.join("ABCD", "Bo").end != nil {
			t.Errorf("the result is back after %s", moveOn.Encode())
		}
	}
}

func TestSilenceAndIdlenessEnd(t *testing.T) {
	r := newRig(t)
	mute, idle := r.dialFrom("home", "MUTE"), r.join("IDLE", "Ann")
	mute.silent = true
	r.join("LEFT", "Bo").send(goodbye)
	r.join("", "Cy").link.Close()
	r.pass(silenceLimit + time.Second)
	if !mute.closed || idle.closed || len(r.rooms) != 3 {
		t.Fatalf("closed: the silent %v, the idle %v; %d rooms", mute.closed, idle.closed, len(r.rooms))
	}
	r.pass(emptyRoomLimit)
	if len(r.rooms) != 1 {
		t.Errorf("%d rooms, with the empty ones", len(r.rooms))
	}
	r.now += idleLimit
	r.pass(time.Minute)
	r.expectRefusal(idle, online.Idle)
	if len(r.rooms)+len(r.lobby)+len(r.connections)+len(r.visitors) != 0 {
		t.Errorf("the server keeps %v, %v, %v and %v", r.rooms, r.lobby, r.connections, r.visitors)
	}
}

func TestAFullServerClosesARoomThatWasLeftBeforeOneThatWaits(t *testing.T) {
	r := newRig(t, func(c *Config) { c.Limits.Rooms = 2 })
	r.join("WAITS", "Ann", asMaker("")).link.Close()
	r.pass(time.Minute)
	r.join("LEFT", "Bo").send(goodbye)
	r.expectRefusal(r.join("THIRD", "Cy"), "")
	if r.rooms["WAITS"] == nil {
		t.Error("Ann's room was closed")
	}
}
