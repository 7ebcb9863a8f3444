package online_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/online"
)

func TestAMatchARematchAndTheirReplays(t *testing.T) {
	p := newParty(t)
	ann, bo, link := p.beginMatch()
	cy := p.arrive(app.Config{Join: link})
	if bo.Board().Title != "Bo (you)" {
		t.Errorf("the first board is %q", bo.Board().Title)
	}
	p.until(ann, "won round 1", engine.KeySpace)
	p.until(ann, "Bo won the match", engine.KeySpace)
	p.until(cy, "Bo won the match")
	p.pass(30)
	p.tap(ann, engine.KeySpace, engine.KeyEnter, engine.KeyEnter)
	p.until(bo, "Ann wants to play")
	p.tap(bo, engine.KeyEnter)
	p.until(cy, "Round 1")
	p.pass(5 * engine.TicksPerSecond)
	p.tap(bo, engine.KeySpace, engine.KeyEsc, engine.KeySpace, engine.KeyEnter, "p", "h")
	if bo.DialogTitle() != "" {
		t.Fatalf("after playing on, Bo sees %q", bo.DialogTitle())
	}
	p.tap(bo, engine.KeyEsc, "y")
	p.until(ann, "Bo conceded")
	p.until(bo, "Ann won the match")
	bo.Expect("You conceded")

	results := map[uint64][]string{}
	for _, g := range []*guest{ann, bo} {
		for _, game := range g.Replays() {
			results[game.Digest] = append(results[game.Digest], game.Players[game.Seat]+": "+game.Result.Text)
		}
	}
	for _, pair := range results {
		if len(results) != 2 || len(pair) != 2 {
			t.Fatalf("the replays are %v", results)
		}
		if strings.HasPrefix(pair[0], "Ann: 0 won, 2 lost") != strings.HasPrefix(pair[1], "Bo: 2 won, 0 lost") {
			t.Errorf("the results are %q", pair)
		}
	}
	again := bo.Reopen()
	if len(cy.Replays()) != 0 || strings.Contains(again.Text(), "Continue") {
		t.Errorf("a spectator has a replay, or a match can be continued:\n%s", again.Text())
	}
	again.Pick("Records")
	again.Expect("Online: 1 won, 1 lost")
	again.Pick("Versus")
	again.Expect("Against Ann", "Bo: 2 won, 0 lost", "Bo: forfeited")
	again.Pick("Against Ann")
	again.Expect("replay")
	again.Tap(engine.KeyEsc, engine.KeyEsc)
	again.Pick("Latest games")
	again.Expect("Bo: 2 won, 0 lost", "Bo: forfeited")
	winner := ann.Reopen()
	winner.Pick("Records")
	winner.Pick("Latest games")
	winner.Expect("Ann: won by forfeit")
	if strings.Contains(again.Text()+winner.Text(), "unfinished") {
		t.Errorf("a forfeit is listed as unfinished:\n%s", again.Text())
	}
}

func TestASeatThatIsFreedGoesToTheFirstWatcherWhoAsks(t *testing.T) {
	p := newParty(t)
	ann, bo, link := p.beginMatch()
	cy := p.arrive(app.Config{Name: "Cy", Join: link})
	di := p.arrive(app.Config{Name: "Di", Join: link})
	p.tap(bo, engine.KeyEsc, "y")
	p.until(cy, "Bo conceded")
	p.pass(30)
	ed := p.arrive(app.Config{Name: "Ed", Join: link})
	p.until(ed, "Both seats are taken")
	p.tap(bo, engine.KeyEsc)
	for _, watcher := range []*guest{cy, di, ed} {
		p.until(watcher, "A seat is free")
	}
	di.line.delay = 30
	di.Tap(engine.KeyEnter)
	p.tap(cy, engine.KeyEnter, engine.KeyEnter)
	p.until(di, "Both seats are taken")
	p.until(ann, "Cy wants to play")
	p.tap(ann, engine.KeyEnter)
	p.until(cy, "Cy (you)")
	p.until(di, "Cy")
	p.until(ann, "2 watching")
}

func TestAKeyShowsAtOnceOnASlowLineAndACutIsSurvived(t *testing.T) {
	p := newParty(t)
	ann, bo, link := p.beginMatch()
	ann.line.delay, bo.line.delay = 18, 18
	for _, key := range strings.Fields(strings.Repeat("up ", 40)) {
		before := bo.Board().Ghost.Tiles[0]
		bo.Press(engine.Key(key))
		if bo.Board().Ghost.Tiles[0] == before {
			t.Fatalf("the pair has not flipped:\n%s", bo.Text())
		}
		bo.Release(engine.Key(key))
		p.pass(7)
	}
	bo.line.isCut = true
	p.until(ann, "Waiting for Bo")
	p.until(bo, "Reconnecting")
	p.wait(8 * time.Second)
	bo.line.isCut = false
	p.wait(4 * time.Second)
	if ann.DialogTitle()+bo.DialogTitle() != "" {
		t.Fatalf("after the cut they see %q and %q", ann.DialogTitle(), bo.DialogTitle())
	}

	bo.Close()
	bo.isHidden = true
	p.wait(time.Second)
	bo = p.arrive(app.Config{Home: bo.Config.Home, Join: link[strings.LastIndex(link, "/")+1:]})
	p.until(bo, "Bo (you)")
	p.until(bo, "Ann won the match", engine.KeySpace)
	bo.Expect("Ann: 2 rounds")
}

func TestAMatchOfNamelessPlayersIsRecordedAsAnOnlineOne(t *testing.T) {
	p := newParty(t)
	first := p.arrive(app.Config{Join: "ABCD"})
	second := p.arrive(app.Config{Join: "ABCD"})
	for _, g := range []*guest{first, second} {
		p.until(g, "{Enter OK")
		p.tap(g, engine.KeyEnter)
	}
	p.until(first, "Player 2 won the match", engine.KeySpace)
	p.until(second, "Player 2 won the match")
	again := second.Reopen()
	again.Pick("Records")
	if strings.Contains(again.Text(), "2 won") {
		t.Errorf("the match is among the best results:\n%s", again.Text())
	}
	again.Pick("Latest games")
	again.Expect("Player 2: 2 won, 0 lost")
}

func TestAPlayerWhoWaitsIsToldThatEscConcedes(t *testing.T) {
	p := newParty(t)
	ann, bo, _ := p.beginMatch()
	bo.line.isCut = true
	p.until(ann, "Waiting for Bo")
	hints := ann.Screen().Dialog.Keys
	if len(hints) != 1 || hints[0].Label != "concede" {
		t.Errorf("the keys are %+v", hints)
	}
}

func TestAPageJoinsTheServerThatItCameFrom(t *testing.T) {
	for page, want := range map[string]string{
		"http://game.test/":              "http://game.test/r/ABCD",
		"http://game.test/64/index.html": "http://game.test/64/r/ABCD",
	} {
		p := newParty(t)
		ann := p.arrive(app.Config{Frontend: app.Frontend{Address: page}, Name: "Ann", Join: "abcd"})
		p.until(ann, "Room ABCD")
		ann.Expect(want)
	}
}

func TestWithNoServerThereIsASentenceAndTheMenu(t *testing.T) {
	d := apptest.Start(t, app.Config{Modes: catalog.Modes(), Join: "ABCD"})
	d.Ticks(2)
	d.Expect("No game server answers", "It keeps trying")
	d.Tap(engine.KeyEsc)
	d.Pick("Join a room")
	d.Type("no!")
	d.Tap(engine.KeyEnter)
	d.Expect("4 to 16 letters")
}

// slowPost holds back whatever is sent to a server until it is let go.
type slowPost struct {
	online.Network
	letGo chan struct{}
}

func (n slowPost) Fetch(ctx context.Context, url string, body []byte) (int, []byte, error) {
	if body != nil {
		<-n.letGo
	}
	if ctx.Err() != nil {
		return 0, nil, ctx.Err()
	}
	return n.Network.Fetch(ctx, url, body)
}

// finishAndSendDaily plays the day's try to its end, and chooses to send it to the board.
func (p *party) finishAndSendDaily(g *guest) {
	p.until(g, "Game over", engine.KeySpace)
	p.pass(60)
	g.Tap(engine.KeyEsc)
	g.Pick("Daily")
	g.Pick("Today's board")
	g.Pick("Send your try")
}

func TestARoomsLinkIsTakenWhereverLinksAre(t *testing.T) {
	const link = "http://game.test/r/ABCD"
	p := newParty(t)
	ann := p.arrive(app.Config{Name: "Ann", Mode: "zen"})
	ann.Tap(engine.KeySpace)
	ann.Paste(link + "\n")
	p.pass(30)
	if ann.DialogTitle() != "Join a room" {
		t.Fatalf("a paste must ask before it connects:\n%s", ann.Text())
	}
	ann.Tap(engine.KeyEnter)
	p.until(ann, "Room ABCD")
	ann.Paste(link)
	ann.Expect("Room ABCD", "leave the match first")

	bo := p.arrive(app.Config{Name: "Bo"})
	bo.Pick("Open a link")
	bo.Paste(link)
	bo.Tap(engine.KeyEnter)
	p.until(bo, "Bo (you)")
	ann.Reopen().Expect("Continue")
}

func TestKeysForAMatchThatIsCutOffDoNotWorkTheMenu(t *testing.T) {
	p := newParty(t)
	_, bo, link := p.beginMatch()
	other := p.arrive(app.Config{Home: bo.Config.Home, Join: link})
	p.until(bo, "another window", engine.KeySpace)
	p.tap(bo, engine.KeySpace, engine.KeyLeft, engine.KeySpace)
	bo.Expect("You are out of the room", "another window", "rejoin")
	p.tap(bo, engine.KeyEnter)
	p.until(other, "another window")
	p.until(bo, "Ann won the match", engine.KeySpace)
}
