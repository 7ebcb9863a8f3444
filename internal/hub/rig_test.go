package hub

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/variants/daily"
	"puyo64/variants/versus"
)

var (
	testModes = []engine.Mode{daily.Mode(), versus.Mode()}
	testEpoch = time.Date(2026, 3, 14, 12, 0, 0, 0, time.UTC)
)

// rig is a server whose clock a test moves.
type rig struct {
	*Server
	t     testing.TB
	now   time.Duration
	peers []*peer
}

func newRig(t testing.TB, change ...func(*Config)) *rig {
	r := &rig{t: t}
	config := Config{
		Modes:  testModes,
		Limits: DefaultLimits,
		Now:    func() time.Time { return testEpoch.Add(r.now) },
		Seed:   func() uint64 { return 1 },
	}
	for _, f := range change {
		f(&config)
	}
	r.Server = New(config)
	return r
}

// pass moves the clock on, while every peer that is not silent pings.
func (r *rig) pass(d time.Duration) {
	for end := r.now + d; r.now < end; {
		r.now += advanceEvery
		for _, p := range r.peers {
			if !p.silent {
				p.send(online.Message{Ping: &online.Ping{}})
			}
		}
		r.Advance()
	}
}

// peer speaks the protocol by hand, and keeps the last message of each kind.
type peer struct {
	link    online.Link
	silent  bool
	closed  bool
	room    *online.Room
	start   *online.Start
	end     *online.End
	refusal online.Reason
	heard   int // the last tick of the inputs that were passed on
	tick    int // the last that it has sent
}

func (p *peer) Receive(data []byte) {
	m, err := online.Decode(data)
	switch {
	case err != nil:
		panic(err)
	case m.Room != nil:
		p.room = m.Room
	case m.Start != nil:
		p.start, p.end = m.Start, nil
	case m.End != nil:
		p.end = m.End
	case m.Refusal != nil:
		p.refusal = m.Refusal.Reason
	case m.Inputs != nil:
		p.heard = m.Inputs.To
	}
}

func (p *peer) Closed() { p.closed = true }

func (p *peer) send(m online.Message) { p.link.Send(m.Encode()) }

// playTo says that the peer has played up to a tick.
func (p *peer) playTo(tick int, presses ...[2]int) {
	inputs := online.Inputs{Match: p.start.Match, Seat: p.start.Seat, From: p.tick, To: tick, Presses: presses}
	p.tick = tick
	p.send(online.Message{Inputs: &inputs})
}

func (r *rig) dialFrom(address, code string) *peer {
	p := &peer{}
	p.link = r.Local(address).Dial(online.Address{Server: "http://test", Code: code}.Link(), p)
	r.peers = append(r.peers, p)
	return p
}

func secretOf(name string) string { return strings.Repeat("-", minSecret) + name }

// hello returns a player's hello from a new visit.
func (r *rig) hello(name string) *online.Hello {
	return &online.Hello{
		Version: online.Version, Name: name, Secret: secretOf(name), Visit: secretOf(fmt.Sprint(len(r.peers))),
	}
}

func (r *rig) join(code, name string, change ...func(*online.Hello)) *peer {
	hello := r.hello(name)
	for _, f := range change {
		f(hello)
	}
	p := r.dialFrom("home", code)
	p.send(online.Message{Hello: hello})
	return p
}

// begin seats two players in a room, and waits out the countdown of their match.
func (r *rig) begin(code string) (first, second *peer) {
	first, second = r.join(code, "Ann"), r.join(code, "Bo")
	first.send(online.Message{Ready: &struct{}{}})
	second.send(online.Message{Ready: &struct{}{}})
	r.pass(countdown)
	if first.start == nil || second.start == nil {
		r.t.Fatalf("no match began: %q, %q", first.refusal, second.refusal)
	}
	return first, second
}

func (r *rig) expectRefusal(p *peer, want online.Reason) {
	r.t.Helper()
	if p.refusal != want || p.closed != (want != "") {
		r.t.Errorf("got refusal %q (closed: %v), want %q", p.refusal, p.closed, want)
	}
}

func (r *rig) expectForfeit(winner *peer) {
	r.t.Helper()
	if winner.end == nil || !winner.end.Forfeit || winner.end.Winner != winner.start.Seat {
		r.t.Errorf("seat %d has not won by forfeit: %+v", winner.start.Seat, winner.end)
	}
}
