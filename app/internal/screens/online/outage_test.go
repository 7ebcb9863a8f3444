package online_test

import (
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
)

// expectPlaying waits a while, and fails the test unless the guests are then in a match that runs.
func (p *party) expectPlaying(within time.Duration, guests ...*guest) {
	p.t.Helper()
	p.wait(within)
	for _, g := range guests {
		if !g.shows("(you)") || g.DialogTitle() != "" {
			p.t.Fatalf("%v later, no match runs on:\n%s", within, g.Text())
		}
	}
}

func (p *party) concede(g *guest) {
	p.tap(g, engine.KeyEsc, "y")
	p.until(g, "You conceded.")
	p.wait(time.Second)
}

func TestAMatchGoesOnAfterAnOutageThatBothShare(t *testing.T) {
	for name, setOutage := range map[string]func(p *party, on bool){
		"a frozen server": func(p *party, on bool) { p.servers[0].isFrozen = on },
		"a cut":           func(p *party, on bool) { p.guests[0].line.isCut, p.guests[1].line.isCut = on, on },
		"hidden tabs":     func(p *party, on bool) { p.guests[0].isHidden, p.guests[1].isHidden = on, on },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t)
			ann, bo, _ := p.beginMatch()
			for range 3 {
				setOutage(p, true)
				p.wait(34 * time.Second)
				setOutage(p, false)
				p.expectPlaying(4*time.Second, ann, bo)
			}
		})
	}
}

func TestAMatchThatBothAreCutOffFromForLongIsVoidAndKept(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	p.tap(ann, engine.KeySpace)
	p.wait(time.Second)
	ann.line.isCut, bo.line.isCut = true, true
	p.wait(3 * time.Minute)
	ann.line.isCut, bo.line.isCut = false, false
	for _, g := range []*guest{ann, bo} {
		p.until(g, "The match is void")
		g.Expect("could reach neither player")
		if game := g.expectOneReplay(); game.Finished() {
			t.Errorf("the match is recorded as %v", game.Verdict)
		}
	}
}

func TestAReloadWhileOfflineKeepsTryingAndItsAddress(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	p.tap(bo, engine.KeySpace)
	p.wait(time.Second)
	bo.line.isCut = true
	p.reload(bo)
	p.wait(20 * time.Second)
	bo.Expect("No game server answers", "It keeps trying")
	if bo.join != ann.join {
		t.Fatalf("the address leads to %q", bo.join)
	}
	bo.line.isCut = false
	p.expectPlaying(4*time.Second, ann, bo)
	p.concede(ann)
	if game := bo.expectOneReplay(); !game.Finished() {
		t.Error("the verdict has not replaced what was kept at the reload")
	}
}

func TestAServerThatDiesLeavesAnUnfinishedReplayAndOnlyWhatIsKnown(t *testing.T) {
	for reason, stop := range map[string]func(*party, *server){
		"The server is stopping":  (*party).terminate,
		"no longer has the match": (*party).kill,
	} {
		p := newParty(t)
		ann, bo, _ := p.beginMatch()
		p.tap(ann, engine.KeySpace)
		p.wait(time.Second)
		stop(p, p.servers[0])
		p.wait(time.Minute)
		ann.Expect("The server does not answer.", "{Esc leave")
		p.servers[0].start()
		p.until(bo, reason)
		p.until(ann, reason)
		ann.Expect("The match is void")
		p.wait(time.Second)
		p.tap(ann, engine.KeyEnter)
		p.tap(bo, engine.KeyEnter)
		p.expectPlaying(time.Second, ann, bo)
		if game := ann.expectOneReplay(); game.Finished() || len(game.Presses) != 1 {
			t.Errorf("Ann has kept %d presses, as %v", len(game.Presses), game.Verdict)
		}
	}
}

func TestLeavingAMatchWhoseServerIsDeadKeepsItUnfinished(t *testing.T) {
	p := newParty(t)
	ann, _, _ := p.beginMatch()
	p.tap(ann, engine.KeySpace)
	p.wait(time.Second)
	p.kill(p.servers[0])
	p.until(ann, "Reconnecting")
	p.tap(ann, engine.KeyEsc, "y")
	again := ann.Reopen()
	if again.Screen().Menu.Items[0].Label == "Continue" {
		t.Error("the match can be continued alone")
	}
	again.Pick("Records")
	again.Pick("Latest games")
	again.Expect("unfinished", "Ann against Bo")
}

func TestAGameThatRunsOnTheServerKeepsItsMatchAsItGoes(t *testing.T) {
	p := newParty(t)
	ann, link := p.makeRoom(app.Config{Name: "Ann", Frontend: app.Frontend{Remote: true}})
	p.arrive(app.Config{Name: "Bo", Join: link})
	p.wait(4 * time.Second)
	p.tap(ann, engine.KeySpace)
	p.wait(6 * time.Second)
	p.expectRecorded(ann)
}

func TestAMatchIsKeptAsSoonAsItsServerIsOutOfTouch(t *testing.T) {
	p := newParty(t)
	ann, _, _ := p.beginMatch()
	p.tap(ann, engine.KeySpace)
	p.wait(time.Second)
	p.kill(p.servers[0])
	p.wait(time.Second)
	p.expectRecorded(ann)
}

// expectRecorded waits, in real time, until a game is in a guest's files, though their app is still open.
func (p *party) expectRecorded(g *guest) {
	p.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(10 * time.Millisecond) {
		later := p.arrive(app.Config{Home: g.Config.Home})
		later.Pick("Records")
		if later.shows("Games 1") {
			return
		}
	}
	p.t.Error("nothing of the match is in the files")
}

func TestARematchIsNotSaidToWaitForARivalWhenTheServerIsGone(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	p.concede(bo)
	p.kill(p.servers[0])
	p.tap(ann, engine.KeyEnter)
	p.wait(time.Second)
	if ann.shows("Waiting for Bo") || !ann.shows("The server does not answer.") {
		t.Errorf("Ann sees:\n%s", ann.Text())
	}
}

func TestAConcessionThatWasLostOnTheWayIsSentAgain(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	bo.line.isCut = true
	p.tap(bo, engine.KeyEsc, "y")
	bo.line.lose(p.servers[0])
	bo.line.isCut = false
	p.until(ann, "Bo conceded.")
}

func TestAReloadOnAResultShowsItAgainAndAsksForNothing(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	p.concede(bo)
	p.tap(ann, engine.KeyEnter)
	p.reload(bo)
	p.wait(5 * time.Second)
	bo.Expect("Ann won the match", "You conceded.", "Ann wants to play.")
	p.tap(bo, engine.KeyEsc)
	p.until(ann, "Give a friend")
	p.reload(bo)
	p.wait(time.Second)
	ann.Expect("Give a friend")
	bo.expectOneReplay()
}
