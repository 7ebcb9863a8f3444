package online_test

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/hub"
	"puyo64/internal/links"
	"puyo64/internal/online/network"
)

// boardServer is a server with a Daily board, whose clock its players share.
type boardServer struct {
	*hub.Server
	t   *testing.T
	now time.Time
}

func newBoardServer(t *testing.T) *boardServer {
	scores, err := hub.OpenScores(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { scores.Close() })
	b := &boardServer{t: t, now: time.Date(2030, 5, 18, 8, 55, 0, 0, time.FixedZone("KST", 9*60*60))}
	b.Server = hub.New(hub.Config{Modes: catalog.Modes(), Limits: hub.DefaultLimits, Scores: scores, Now: b.clock})
	return b
}

func (b *boardServer) clock() time.Time { return b.now }

func (b *boardServer) config(name string) app.Config {
	return app.Config{Mode: "daily", Name: name, Now: b.clock, Network: b.Local(name)}
}

// sendTry plays the day's try, and sends it from its result.
func sendTry(p *screentest.Player) {
	p.Lose()
	p.Tap("b")
	p.Pick("Send your try")
}

func TestATryThatIsFinishedAfterMidnightGoesToItsOwnDaysBoard(t *testing.T) {
	server := newBoardServer(t)
	ann := screentest.Start(t, server.config("Ann"))
	ann.Tap(engine.KeySpace)
	server.now = server.now.Add(10 * time.Minute)
	sendTry(ann)
	ann.Await("1. Ann | you")
	ann.Expect("17 May 2030 · 1 player")

	ann = ann.Again(t, server.config("Annie"))
	ann.ToMainMenu()
	ann.Pick("Daily")
	ann.Expect("New pairs at 09:00")
	ann.Pick("Today's board")
	ann.Expect("today", "not played")
	ann.MoveTo("Day")
	ann.Tap(engine.KeyLeft)
	ann.Await("1. Ann | you")
	ann.Expect("It is on this board.")
	ann.ExpectNo("Send your try")
}

func TestTheBoardSaysWhyATryCannotBeSent(t *testing.T) {
	for why, keys := range map[string][]engine.Key{
		"It had help":       {"h", engine.KeyEnter},
		"played to its end": {engine.KeySpace, "r", "r"},
	} {
		p := screentest.Start(t, newBoardServer(t).config("Ann"))
		p.Tap(keys...)
		p.ToMainMenu()
		p.Pick("Daily")
		p.Pick("Today's board")
		p.Expect(why)
		p.ExpectNo("Send your try")
	}
}

func TestATryIsStoredOrRefusedBehindARedirect(t *testing.T) {
	for status, want := range map[int]string{
		http.StatusMovedPermanently:  "Your try was not stored",
		http.StatusFound:             "Your try was not stored",
		http.StatusPermanentRedirect: "You are number 1 on the board, as Ann.",
	} {
		server := newBoardServer(t)
		target := httptest.NewServer(server.Handler())
		t.Cleanup(target.Close)
		front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, target.URL+r.URL.Path, status)
		}))
		t.Cleanup(front.Close)
		config := server.config("Ann")
		config.Network = network.Real{}
		config.Server = front.URL
		ann := screentest.Start(t, config)
		sendTry(ann)
		ann.Await(want)
	}
}

func TestAGameFromTheBoardKeepsItsPlayer(t *testing.T) {
	server := newBoardServer(t)
	ann := screentest.Start(t, server.config("Ann"))
	sendTry(ann)
	ann.Await("1. Ann")

	var copied string
	config := server.config("Bo")
	config.Frontend.Copy = func(text string, done func(app.CopyOutcome)) {
		copied = text
		done(app.Copied)
	}
	bo := screentest.Start(t, config)
	expectSender := func(want string) {
		t.Helper()
		content, err := links.Decode(copied, catalog.Modes())
		if err != nil || content.Name != want {
			t.Errorf("the link is from %q, want %q: %v", content.Name, want, err)
		}
	}
	bo.Lose()
	bo.Tap("b")
	bo.Await("1. Ann")
	bo.Pick("1. Ann")
	bo.Await("replay · Ann")
	bo.Tap("c")
	bo.Pick("Challenge a friend")
	expectSender("Ann")

	nameless, err := links.Content{Kind: links.Challenge, Mode: "daily", Games: ann.Replays()}.Link("")
	if err != nil {
		t.Fatal(err)
	}
	bo.ToMainMenu()
	bo.Paste(nameless)
	bo.Pick("Watch their game")
	bo.Expect("replay · another player")
	bo.Tap(engine.KeyEsc)
	bo.Pick("Pass it on")
	expectSender("")
}
