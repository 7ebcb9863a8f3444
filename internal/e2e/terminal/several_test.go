//go:build e2e && linux

package terminal

import (
	"crypto/rand"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/catalog"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
)

// farm is two servers behind nginx, set up as the manual says.
type farm struct {
	servers [2]*sshServer
	url     string
}

func startFarm(t *testing.T) *farm {
	address := freeAddress(t)
	f := &farm{url: "http://" + address + "/64"}
	var hosts [2]string
	for i := range f.servers {
		f.servers[i] = startServer(t, t.TempDir(), newKeys(t), "--behind-proxy", "--ssh-links", f.url)
		hosts[i] = strings.Trim(strings.TrimPrefix(f.servers[i].url, "http://"), "/")
	}
	ours := strings.NewReplacer("127.0.0.1:6464", hosts[0], "127.0.0.1:6465", hosts[1], "listen 80", "listen "+address)
	runNginx(t, address, ours.Replace(manualNginx(t, "hash $uri consistent")))
	return f
}

// untilBothHaveHosted repeats a match until each server has had one more, for nginx chooses by the room's random code.
func (f *farm) untilBothHaveHosted(t *testing.T, play func()) {
	count := func(server int) int { return strings.Count(f.servers[server].raw(), "match started") }
	first, second := count(0), count(1)
	for matches := 0; count(0) == first || count(1) == second; matches++ {
		if matches == 30 {
			t.Fatal("one server has had no match")
		}
		play()
	}
}

// rival is a player in this process, who presses nothing, and whose connection the test can break.
type rival struct {
	*online.Bot
	network.Real
	link  online.Link
	began time.Time
}

func (r *rival) Dial(url string, receiver online.Receiver) online.Link {
	r.link = r.Real.Dial(url, receiver)
	return r.link
}

func (f *farm) newRival(code string) *rival {
	r := &rival{began: time.Now()}
	address := online.Address{Server: f.url, Code: code}
	config := online.Config{Network: r, Modes: catalog.Modes(), Address: address, Name: "Rival", Secret: rand.Text()}
	r.Bot = online.NewBot(config, func(*online.Match) engine.Pilot {
		return func(*engine.World) engine.Action { return engine.None }
	})
	return r
}

// until plays on until a condition holds.
func (r *rival) until(g *game, what string, done func() bool) {
	g.t.Helper()
	g.until(what, func() bool {
		r.Update(time.Since(r.began))
		must(g.t, r.Err())
		return done()
	})
}

// meetAndPart begins a match, breaks the rival's connection, and has them concede once they are back.
func (r *rival) meetAndPart(g *game) {
	g.t.Helper()
	r.until(g, "a match", func() bool { return r.Match() != nil })
	r.link.Close()
	r.until(g, "the break", func() bool { return !r.Connected() })
	r.until(g, "the return", r.Connected)
	r.Concede()
	r.until(g, "the verdict", func() bool { return g.shows("Rival conceded") })
	r.Leave()
	g.expect("Rival has left")
}

func (s *sshServer) sshToOnline() *game {
	g := s.ssh()
	g.choose(`Versus`)
	g.choose(`Online`)
	return g
}

func TestRoomsAndStrangersMeetSSHPlayersOnTwoServersBehindNginx(t *testing.T) {
	t.Parallel()
	f := startFarm(t)
	g := f.servers[0].sshToOnline()
	link := regexp.MustCompile(regexp.QuoteMeta(f.url) + `/r/(\w{6})`)
	f.untilBothHaveHosted(t, func() {
		g.choose(`Make a room`)
		g.expect(link.String())
		f.newRival(link.FindStringSubmatch(g.text())[1]).meetAndPart(g)
		g.tapUntil(esc, `Make a room`)
	})

	g.choose(`Play anyone`)
	f.untilBothHaveHosted(t, func() {
		g.expect(`Waiting for anyone`)
		f.newRival("").meetAndPart(g)
		g.tapUntil(enter, `Waiting for anyone`)
	})

	// Whichever server pairs strangers, the other takes over.
	f.servers[1].signal(syscall.SIGKILL)
	<-f.servers[1].exited
	f.newRival("").meetAndPart(g)
}

func TestAStoppedSSHClientIsAwaitedAndIsPairedWithNobody(t *testing.T) {
	t.Parallel()
	f := startFarm(t)
	g := f.servers[1].sshToOnline()
	g.choose(`Play anyone`)
	g.expect(`Waiting for anyone`)
	g.signal(syscall.SIGSTOP)
	time.Sleep(8 * time.Second) // for the keepalives to fail, and then the game's pings

	r := f.newRival("")
	r.until(g, "a second in the lobby", func() bool { return r.Room() != nil && time.Since(r.began) > time.Second })
	if r.Address().Code != "" {
		t.Fatal("a stranger was paired with a stopped client")
	}
	g.signal(syscall.SIGCONT)
	r.until(g, "the first ticks", func() bool { return r.Match() != nil && r.Match().Logs.Reached() > 0 })

	g.signal(syscall.SIGSTOP)
	r.until(g, "the wait", func() bool { return r.Rival().Awaited > 0 })
	stoppedAt := r.Match().Logs.Reached()
	g.signal(syscall.SIGCONT)
	r.until(g, "more ticks", func() bool { return r.Match().Logs.Reached() > stoppedAt })
}
