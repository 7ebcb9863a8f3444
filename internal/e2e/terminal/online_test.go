//go:build e2e && linux

package terminal

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/cli"
	"puyo64/internal/e2e/built"
	"puyo64/internal/e2e/chromium"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/internal/replay"
	"puyo64/variants/daily"
)

// serveRooms starts the real server on loopback, and returns it with its URL.
func serveRooms(t *testing.T, data, web string) (*game, string) {
	s := launch(t, nil, server(t), "--listen", "127.0.0.1:0", "--data", data, "--web", web)
	address := regexp.MustCompile(`(http://\S+)\s`)
	s.until("the address", func() bool { return address.MatchString(s.raw()) })
	return s, address.FindStringSubmatch(s.raw())[1]
}

// smallWindow keeps the page's frames cheap with no graphics card. A page that cannot keep up with the clock makes
// its rival wait, and forfeits after a minute of that.
var smallWindow = chromedp.EmulateViewport(150, 200)

// page is a player in a browser.
type page struct {
	t       *testing.T
	browser context.Context
}

func (p page) do(steps ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	must(p.t, chromedp.Do(p.browser, steps...))
}

func (p page) value(expression string) string {
	p.t.Helper()
	text, err := chromedp.Run(p.browser, chromedp.Evaluate[string]("String("+expression+")"))
	must(p.t, err)
	return text
}

// expect waits until the game tells a screen reader a text, pressing some keys before each look.
func (p page) expect(text string, keys ...string) {
	p.t.Helper()
	const label = `document.querySelector("canvas")?.getAttribute("aria-label")`
	for deadline := time.Now().Add(4 * timeout); !strings.Contains(p.value(label), text); {
		if time.Now().After(deadline) {
			p.t.Fatalf("waited in vain for %q in %q", text, p.value(label))
		}
		for _, key := range keys {
			p.do(chromedp.KeyEvent(key))
		}
		time.Sleep(200 * time.Millisecond)
	}
}

func (p page) replays() []string {
	var files []string
	const all = `JSON.stringify(Object.keys(localStorage).filter(k => k.includes("replays/")).map(k => localStorage[k]))`
	must(p.t, json.Unmarshal([]byte(p.value(all)), &files))
	return files
}

func replaysIn(t *testing.T, folder string) []string {
	paths, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	var files []string
	for _, path := range paths {
		data, err := os.ReadFile(path)
		must(t, err)
		files = append(files, string(data))
	}
	return files
}

// expectSameMatches verifies two players' replays of so many matches, and sees that they agree.
func expectSameMatches(t *testing.T, matches int, ours, theirs []string) {
	t.Helper()
	seats := map[uint64][2]bool{}
	for _, file := range append(ours, theirs...) {
		game, err := replay.Verify([]byte(file), catalog.Modes())
		must(t, err)
		seen := seats[game.Digest]
		seen[game.Seat] = true
		seats[game.Digest] = seen
	}
	for _, seen := range seats {
		if len(seats) != matches || seen != [2]bool{true, true} {
			t.Fatalf("the seats of each game's replays are %v", seats)
		}
	}
	if len(ours) != matches {
		t.Fatalf("there are %d replays of %d matches", len(ours), matches)
	}
}

// loseMatch drops every pair at the left wall, which is the quickest way.
func (g *game) loseMatch() {
	g.t.Helper()
	for range 4 { // a round may be too long for one wait
		for end := time.Now().Add(timeout); time.Now().Before(end); time.Sleep(250 * time.Millisecond) {
			if g.shows("rematch") {
				return
			}
			g.send("1", space)
		}
	}
	g.expect("rematch")
}

func TestATerminalPlaysAPageBehindNginxThroughAReloadAndARematch(t *testing.T) {
	browser := page{t: t, browser: chromium.Launch(t)}
	home := t.TempDir()
	_, direct := serveRooms(t, t.TempDir(), built.Site(t))
	link := startNginx(t, direct) + "r/phone"

	browser.do(smallWindow, chromedp.Navigate(link))
	browser.expect("Your name")
	browser.expect("Room PHONE", kb.Enter)
	ann := launch(t, []string{"PUYO64_HOME=" + home}, program(t), "--join", link, "--name", "Ann")
	ann.expect(`Ann \(you\)`, `Player 1`, `1:5\d`)
	browser.do(chromedp.KeyEvent(" "), chromedp.Reload())
	browser.expect("Round 1")
	ann.loseMatch()
	browser.expect("Player 1 won the match; Player 1: 2 rounds")
	browser.do(chromedp.Reload())
	browser.expect("Player 1 won the match; Player 1: 2 rounds")

	ann.tapUntil(enter, "Waiting for Player 1")
	browser.expect("Round 1", kb.Enter)
	ann.expect(`1:5\d`)
	browser.expect("Ann won the match; Player 1: 0 rounds", "1 ")
	ann.expect("Ann won the match")
	ann.send(ctrlC)
	ann.expectExit(0)
	ann.until("the page's replays", func() bool { return len(browser.replays()) == 2 })
	expectSameMatches(t, 2, replaysIn(t, filepath.Join(home, "replays")), browser.replays())
}

func TestAPageThatLeavesARoomByBackDoesNotReturnToItOnAReload(t *testing.T) {
	browser := page{t: t, browser: chromium.Launch(t)}
	_, url := serveRooms(t, t.TempDir(), built.Site(t))
	browser.do(smallWindow, chromedp.Navigate(url+"r/BACK"))
	browser.expect("Your name")
	browser.expect("Room BACK", kb.Enter)
	ann := launch(t, nil, program(t), "--join", url+"r/BACK", "--name", "Ann")
	browser.expect("Round 1")
	ann.expect(`Ann \(you\)`)
	ann.tapUntil(esc, "Concede the match")
	ann.tapUntil("y", "You conceded")
	ann.send(ctrlC)
	browser.expect("Ann has left the room")
	browser.expect("Room BACK", kb.Enter)

	browser.value("history.back()")
	browser.expect("Make a room")
	if address := browser.value("location.href"); address != url {
		t.Errorf("a reload would lead to %s", address)
	}
}

func TestAMatchAgainstABotGoesOnThroughLagAndACut(t *testing.T) {
	t.Parallel()
	home, botReplays := t.TempDir(), t.TempDir()
	_, direct := serveRooms(t, t.TempDir(), t.TempDir())
	ours, theirs := startLaggyProxy(t, direct), startLaggyProxy(t, direct)
	ann := launch(t, []string{"PUYO64_HOME=" + home}, program(t), "--join", ours.url+"r/SLOW", "--name", "Ann")
	ann.expect("Room SLOW")
	var said strings.Builder
	status := make(chan int, 1)
	go func() {
		args := []string{"play", theirs.url + "r/SLOW", "--bot", "easy", "--json", "--replays", botReplays}
		status <- cli.Main(args, cli.Env{Modes: catalog.Modes(), Out: &said, Err: &said})
	}()
	ann.expect(`ping [6-9]\d\d ms`, `1:5\d`)

	ours.cut(10 * time.Second)
	ann.expect("Reconnecting")
	ann.loseMatch()
	if <-status != 0 || !strings.Contains(said.String(), `"result":"won","forfeit":false,"rival":"Ann"`) {
		t.Fatalf("the bot said %s", &said)
	}
	ann.send(ctrlC)
	ann.expectExit(0)
	expectSameMatches(t, 1, replaysIn(t, filepath.Join(home, "replays")), replaysIn(t, botReplays))
}

func TestAStoppedServerTellsItsPlayersAndAKilledOneLosesNoScore(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	s, url := serveRooms(t, data, t.TempDir())
	seed, _ := strconv.ParseUint(time.Now().UTC().Format("20060102"), 10, 64)
	session := enginetest.Start(t, daily.Mode(), engine.Setup{Seed: seed})
	for !session.Status().Over() {
		session.Step(engine.Drop)
	}
	try := replay.Of(session, replay.Label{ID: "try", Mode: "daily"})
	const players = 20
	board := online.DailyBoard{Network: network.Real{}, Server: strings.TrimSuffix(url, "/")}
	for i := range players {
		_, err := board.Send(t.Context(), try, "Ann", "a secret that is number "+strconv.Itoa(i))
		must(t, err)
	}
	s.signal(syscall.SIGKILL)
	<-s.exited

	s, url = serveRooms(t, data, t.TempDir())
	board.Server = strings.TrimSuffix(url, "/")
	kept, err := board.Get(t.Context(), online.DateOfSeed(seed))
	if err != nil || len(kept.Entries) != players {
		t.Errorf("%d of %d scores are there: %v", len(kept.Entries), players, err)
	}
	ann := launch(t, nil, program(t), "--join", url+"r/ABCD", "--name", "Ann")
	ann.expect("Room ABCD")
	s.signal(syscall.SIGTERM)
	ann.expect("It keeps trying")
	s.expectExit(0)
}
