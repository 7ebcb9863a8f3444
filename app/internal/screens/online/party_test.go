package online_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
	"puyo64/internal/hub"
	"puyo64/internal/online"
	"puyo64/internal/replay"
)

var partyDay = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)

// party is some servers behind one proxy, and some apps, on one made-up clock.
type party struct {
	t       testing.TB
	now     atomic.Int64 // in ticks
	servers []*server
	routes  []string // the URLs that have been asked for, which the proxy deals out to the servers in turn
	guests  []*guest
	// overhear, if set, is told of each message that a server sends.
	overhear func(from *server, url string, m online.Message)
}

// server is a process that can be frozen, stopped and started again.
type server struct {
	*hub.Server
	isFrozen, isDown bool
}

// guest is a player's app, and their way to the proxy.
type guest struct {
	*apptest.Driver
	line     *line
	isHidden bool // no time passes for the app, as in a hidden tab
	// What the page's address holds.
	join   string
	anyone bool
}

func newParty(t testing.TB) *party {
	scores, err := hub.OpenScores(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { scores.Close() })
	p := &party{t: t}
	p.addServer(scores)
	return p
}

func (p *party) addServer(scores *hub.Scores) {
	p.servers = append(p.servers, &server{Server: hub.New(hub.Config{
		Modes:  catalog.Modes(),
		Limits: hub.DefaultLimits,
		Scores: scores,
		Now:    func() time.Time { return partyDay.Add(time.Duration(p.now.Load()) * app.Tick) },
		Seed:   rand.New(rand.NewPCG(1, 1)).Uint64,
	})})
}

// route returns the server of a URL or, while that is down, the next. It returns nil if all are down.
func (p *party) route(url string) *server {
	if !slices.Contains(p.routes, url) {
		p.routes = append(p.routes, url)
	}
	for i := range p.servers {
		s := p.servers[(slices.Index(p.routes, url)+i)%len(p.servers)]
		if !s.isDown {
			return s
		}
	}
	return nil
}

// terminate stops a server as SIGTERM does.
func (p *party) terminate(s *server) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	s.Run(ctx)
	p.kill(s)
}

// kill stops a server as SIGKILL does: its sockets close with no word.
func (p *party) kill(s *server) {
	s.isDown = true
	s.isFrozen = false
	for _, g := range p.guests {
		g.line.lose(s)
	}
}

func (s *server) start() {
	if s.isDown {
		*s = server{Server: hub.New(s.Config)}
	}
}

func (p *party) arrive(config app.Config) *guest {
	g := &guest{line: &line{Network: p.servers[0].Local("home"), party: p}}
	p.guests = append(p.guests, g)
	p.start(g, config)
	return g
}

func (p *party) start(g *guest, config app.Config) {
	g.join = config.Join
	g.anyone = config.Anyone
	config.Modes = catalog.Modes()
	config.Network = g.line
	config.Now = p.servers[0].Now
	config.Bookmark = func(join string, anyone bool) { g.join, g.anyone = join, anyone }
	g.Driver = apptest.Start(p.t, config)
}

// reload starts the app again from its address. A page that goes away saves, but says no goodbye.
func (p *party) reload(g *guest) {
	config := app.Config{Home: g.Config.Home, Join: g.join, Anyone: g.anyone}
	g.line.abandon()
	g.Close()
	g.isHidden = false
	p.start(g, config)
}

func (g *guest) hide() {
	g.Pause()
	g.Flush()
	g.isHidden = true
}

// step lets some ticks pass at a stroke.
func (p *party) step(ticks int) {
	p.now.Add(int64(ticks))
	for _, g := range p.guests {
		g.line.carry()
		if !g.isHidden {
			g.Now += time.Duration(ticks) * app.Tick
			g.Advance(g.Now)
		}
	}
	for _, s := range p.servers {
		if !s.isFrozen && !s.isDown {
			s.Advance()
		}
	}
}

func (p *party) pass(ticks int) {
	for range ticks {
		p.step(1)
	}
}

// coarseStep is the most time that passes at a stroke where no single tick matters.
const coarseStep = 200 * time.Millisecond

func (p *party) wait(d time.Duration) {
	for range d / coarseStep {
		p.step(int(coarseStep / app.Tick))
	}
}

func (g *guest) shows(text string) bool { return strings.Contains(g.Text(), text) }

// until lets time pass until a guest's screen has a text, tapping some keys as it goes.
func (p *party) until(g *guest, text string, keys ...engine.Key) {
	p.t.Helper()
	for range 1000 {
		if g.shows(text) {
			return
		}
		p.tap(g, keys...)
		p.step(10)
	}
	g.Expect(text)
}

func (p *party) tap(g *guest, keys ...engine.Key) {
	for _, key := range keys {
		g.Press(key)
		g.Release(key)
		p.step(7)
	}
}

// makeRoom has a new player make a room by the menu, and returns its link.
func (p *party) makeRoom(config app.Config) (maker *guest, link string) {
	maker = p.arrive(config)
	maker.Pick("Online")
	return maker, p.pickMakeRoom(maker)
}

func (p *party) pickMakeRoom(maker *guest) (link string) {
	maker.Pick("Make a room")
	p.until(maker, "Give a friend")
	return online.Address{Server: online.DefaultServer, Code: maker.join}.Link()
}

// beginMatch has Ann make a room and Bo join it by its link, and waits out the countdown.
func (p *party) beginMatch() (ann, bo *guest, link string) {
	ann, link = p.makeRoom(app.Config{Name: "Ann"})
	bo = p.arrive(app.Config{Name: "Bo", Join: link})
	p.until(bo, "Bo (you)")
	p.wait(4 * time.Second)
	return ann, bo, link
}

// expectOneReplay closes the app, and returns the only game that it has kept.
func (g *guest) expectOneReplay() replay.Game {
	g.T.Helper()
	games := g.Replays()
	if len(games) != 1 {
		g.T.Fatalf("there are %d replays", len(games))
	}
	return games[0]
}
