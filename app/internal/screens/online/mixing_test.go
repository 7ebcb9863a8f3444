package online_test

import (
	"flag"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/view"
)

var evenings = flag.String("evenings", "10", "how many evenings of random mishaps the state machine plays")

const (
	// meetingTime is the longest that two players may both wait. It allows for one rival who never answers.
	meetingTime = 50 * time.Second
	// forfeitTime is the least that a player must have been away, alone, to forfeit.
	forfeitTime = 30 * time.Second
	// returnTime is how long a game may take to get back, once it can.
	returnTime = 8 * time.Second
)

var names = []string{"Ann", "Bo", "Cy"}

// evening is three players and their servers, and what an onlooker knows of them.
type evening struct {
	*party
	bothWaited map[[2]*guest]time.Duration
	matches    []*matchFacts
}

// matchFacts is what has happened to a match's players, whatever its server thinks.
type matchFacts struct {
	id, url string
	server  *server
	players [2]*guest
	isAway  [2]bool
	// awayAlone is how long each was out of reach while the other was not, with returnTime for each absence.
	awayAlone [2]time.Duration
	end       *online.End
}

func TestPlayersWhoWaitMeetAndNobodyForfeitsThroughASharedOutage(t *testing.T) {
	for name, value := range map[string]string{"rapid.seed": "64", "rapid.checks": *evenings} {
		if flag.Lookup(name).Value.String() == flag.Lookup(name).DefValue {
			_ = flag.Set(name, value) // both are numbers
		}
	}
	rapid.Check(t, func(rt *rapid.T) {
		e := &evening{party: &party{t: t}, bothWaited: map[[2]*guest]time.Duration{}}
		e.overhear = e.noteMessage
		for range rapid.IntRange(1, 2).Draw(rt, "servers") {
			e.addServer(nil)
		}
		for _, name := range names {
			g := e.arrive(app.Config{Name: name, Anyone: true})
			g.line.delay = rapid.Int64Range(0, 24).Draw(rt, "delay")
			defer func() { g.Close() }()
		}
		rt.Repeat(e.actions())
		e.mendAll()
		e.watch(rt, returnTime)
		e.allPressEnter()
		e.watch(rt, meetingTime+time.Second)
		e.checkRecords(rt)
	})
}

func (e *evening) actions() map[string]func(*rapid.T) {
	anyGuest := func(do func(*guest)) func(*rapid.T) {
		return func(t *rapid.T) { do(e.guests[rapid.IntRange(0, len(names)-1).Draw(t, "guest")]) }
	}
	anyServer := func(do func(*server)) func(*rapid.T) {
		return func(t *rapid.T) { do(e.servers[rapid.IntRange(0, len(e.servers)-1).Draw(t, "server")]) }
	}
	const second = time.Second
	pauses := rapid.SampledFrom([]time.Duration{4 * second, second, coarseStep, 13 * second})
	outages := rapid.SampledFrom([]time.Duration{34 * second, 4 * second, 13 * second, 61 * second})
	outage := func(begin func(*rapid.T)) func(*rapid.T) {
		return func(t *rapid.T) {
			if rapid.Bool().Draw(t, "amid a match") {
				e.gather(t)
			}
			begin(t)
			e.watch(t, outages.Draw(t, "outage"))
			e.mendAll()
		}
	}
	return map[string]func(*rapid.T){
		"play anyone":    anyGuest(func(g *guest) { e.goTo(g, "Play anyone") }),
		"make a room":    anyGuest(func(g *guest) { e.goTo(g, "Make a room") }),
		"follow a link":  anyGuest(e.followLink),
		"leave":          anyGuest(e.leave),
		"concede":        anyGuest(func(g *guest) { e.press(g, engine.KeyEsc, "y") }),
		"drop a pair":    anyGuest(e.dropPair),
		"all press on":   func(*rapid.T) { e.allPressEnter() },
		"hide":           anyGuest((*guest).hide),
		"cut":            anyGuest(func(g *guest) { g.line.isCut = true }),
		"reload":         anyGuest(e.reload),
		"come back":      anyGuest(func(g *guest) { g.isHidden, g.line.isCut = false, false }),
		"mend all":       func(*rapid.T) { e.mendAll() },
		"hide a while":   outage(anyGuest((*guest).hide)),
		"cut all":        outage(func(*rapid.T) { e.cutAll() }),
		"freeze":         outage(anyServer(func(s *server) { s.isFrozen = true })),
		"kill a server":  outage(anyServer(e.kill)),
		"restart server": outage(anyServer(e.terminate)),
		"":               func(t *rapid.T) { e.watch(t, pauses.Draw(t, "pause")) },
	}
}

func (e *evening) press(g *guest, keys ...engine.Key) {
	g.isHidden = false
	e.tap(g, keys...)
}

func (e *evening) dropPair(g *guest) {
	if g.shows("(you)") {
		e.press(g, engine.KeySpace)
	}
}

func (e *evening) allPressEnter() {
	for _, g := range e.guests {
		if g.DialogTitle() != "" && !g.shows("copy link") {
			e.press(g, engine.KeyEnter)
		}
	}
}

// leave goes to the main menu by keys. If that takes a concession which cannot get through, it waits until it can leave.
func (e *evening) leave(g *guest) {
	for tries := 0; g.Screen().Layout != view.Home; tries++ {
		if tries == 100 {
			g.T.Fatalf("there is no way out of:\n%s", g.Text())
		}
		if g.shows("{Y ") {
			e.press(g, "y")
		} else {
			e.press(g, engine.KeyEsc)
		}
	}
}

func (e *evening) goTo(g *guest, item string) {
	e.leave(g)
	g.Pick("Online")
	g.Pick(item)
}

// followLink opens the link of the first other player who is in a room for friends.
func (e *evening) followLink(g *guest) {
	i := slices.IndexFunc(e.guests, func(other *guest) bool { return other != g && other.join != "" && !other.anyone })
	g.join = "LUNCH"
	g.anyone = false
	if i >= 0 {
		g.join = e.guests[i].join
	}
	e.reload(g)
}

// gather has all who are not playing ask for anyone, so that the next mishap has a match to spoil.
func (e *evening) gather(t *rapid.T) {
	e.mendAll()
	for _, g := range e.guests {
		if !g.shows("(you)") || g.DialogTitle() != "" {
			e.goTo(g, "Play anyone")
		}
	}
	e.watch(t, 6*time.Second)
}

func (e *evening) cutAll() {
	for _, g := range e.guests {
		g.line.isCut = true
	}
}

func (e *evening) mendAll() {
	for _, g := range e.guests {
		g.isHidden = false
		g.line.isCut = false
	}
	for _, s := range e.servers {
		s.isFrozen = false
		s.start()
	}
}

func (e *evening) noteMessage(from *server, url string, m online.Message) {
	find := func(id string) int {
		return slices.IndexFunc(e.matches, func(facts *matchFacts) bool { return facts.id == id })
	}
	switch {
	case m.End != nil:
		e.matches[find(m.End.Match)].end = m.End
	case m.Start != nil && find(m.Start.Match) < 0:
		facts := &matchFacts{id: m.Start.Match, url: url, server: from}
		for seat, name := range m.Start.Names {
			facts.players[seat] = e.guests[slices.Index(names, name)]
		}
		e.matches = append(e.matches, facts)
	}
}

// watch lets time pass, and checks both rules as it does.
func (e *evening) watch(t *rapid.T, length time.Duration) {
	for range length / coarseStep {
		e.wait(coarseStep)
		e.checkWaits(t)
		for _, m := range e.matches {
			e.noteAbsences(m)
			m.checkForfeit(t)
		}
	}
}

func (g *guest) isPresent() bool { return !g.isHidden && !g.line.isCut }

// isWaiting reports whether the screen says that the player waits for a rival, or for the server.
func (g *guest) isWaiting() bool {
	dialog := g.Screen().Dialog
	if dialog == nil || g.shows("{Enter play ") || g.shows("{Enter rematch") {
		return false
	}
	text := dialog.Title + strings.Join(dialog.Lines, "")
	signs := []string{"Waiting for", "onnecting…", "Give a friend", "no such room", "The room waits"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

func (e *evening) checkWaits(t *rapid.T) {
	serversRun := !slices.ContainsFunc(e.servers, func(s *server) bool { return s.isFrozen || s.isDown })
	for i, a := range e.guests {
		for _, b := range e.guests[:i] {
			pair := [2]*guest{a, b}
			wantEachOther := a.anyone && b.anyone || a.join != "" && a.join == b.join
			if !wantEachOther || !serversRun || !a.isPresent() || !b.isPresent() || !a.isWaiting() || !b.isWaiting() {
				delete(e.bothWaited, pair)
				continue
			}
			e.bothWaited[pair] += coarseStep
			if e.bothWaited[pair] > meetingTime {
				t.Fatalf("these two have both waited for %v:\n%s\n\n%s", meetingTime, a.Text(), b.Text())
			}
		}
	}
}

func (e *evening) noteAbsences(m *matchFacts) {
	if m.end != nil || m.server.isFrozen {
		return
	}
	var isAway [2]bool
	for seat, g := range m.players {
		isElsewhere := g.join == "" || !strings.HasSuffix(m.url, g.join)
		isMisrouted := e.route(m.url) != m.server && !g.line.reaches(m.server)
		isAway[seat] = !g.isPresent() || isElsewhere || isMisrouted
	}
	for seat := range isAway {
		isAlone := isAway[seat] && !isAway[1-seat]
		if isAlone {
			m.awayAlone[seat] += coarseStep
		}
		if isAlone && !m.isAway[seat] {
			m.awayAlone[seat] += returnTime
		}
		m.isAway[seat] = isAlone
	}
}

func (l *line) reaches(to *server) bool {
	return slices.ContainsFunc(l.sockets, func(s *socket) bool { return s.server == to && !s.isOver && s.app != nil })
}

func (m *matchFacts) checkForfeit(t *rapid.T) {
	switch {
	case m.end == nil || !m.end.Forfeit || m.end.Cause == online.Conceded || m.end.WhyVoid() != nil:
	case m.end.Cause != online.Absent || m.end.Winner == online.NoSeat:
		t.Fatalf("a match has ended with %+v", m.end)
	case m.awayAlone[1-m.end.Winner] < forfeitTime:
		t.Fatalf("a match has ended with %+v, though its players were away alone for only %v", m.end, m.awayAlone)
	}
}

// checkRecords sees that each match is kept once, and with no verdict but its server's.
func (e *evening) checkRecords(t *rapid.T) {
	for _, g := range e.guests {
		seen := map[string]bool{}
		for _, game := range g.Replays() {
			i := slices.IndexFunc(e.matches, func(m *matchFacts) bool { return strings.Contains(game.ID, m.id) })
			m := e.matches[i]
			hasVerdict := m.end != nil && m.end.WhyVoid() == nil
			if seen[m.id] || game.Finished() && !hasVerdict {
				t.Fatalf("%s is kept twice, or as %v though it ended with %+v", game.ID, game.Verdict, m.end)
			}
			seen[m.id] = true
		}
	}
}
