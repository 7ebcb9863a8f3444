package hub

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"
	"time"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/internal/replay"
)

var simulatedMatches = flag.Int("matches", 40, "how many matches the simulation plays")

const frame = 50 * time.Millisecond

// badNetwork is one player's way to the server. It delays messages but keeps their order, as TCP does.
type badNetwork struct {
	rig           *rig
	random        *rand.Rand
	delay, jitter time.Duration
	cutUntil      time.Duration // nothing passes before then
	pipes         []*pipe
}

// pipe is one direction of a connection. It is a Link to the sender, and a Receiver to a local network.
type pipe struct {
	network *badNetwork
	queue   []packet
	deliver func([]byte)
	end     func()
}

type packet struct {
	due  time.Duration
	data []byte // nil for the end of the connection
}

func (p *pipe) Send(data []byte) {
	n := p.network
	due := n.rig.now + n.delay + time.Duration(n.random.Int64N(int64(n.jitter)+1))
	p.queue = append(p.queue, packet{due: due, data: data})
}

func (p *pipe) Close()              { p.Send(nil) }
func (p *pipe) Receive(data []byte) { p.Send(data) }
func (p *pipe) Closed()             { p.Close() }

func (n *badNetwork) Dial(url string, receiver online.Receiver) online.Link {
	down := &pipe{network: n, deliver: receiver.Receive, end: receiver.Closed}
	link := n.rig.Local("home").Dial(url, down)
	up := &pipe{network: n, deliver: link.Send, end: link.Close}
	n.pipes = append(n.pipes, up, down)
	return up
}

func (n *badNetwork) Fetch(context.Context, string, []byte) (int, []byte, error) {
	return 0, nil, errors.ErrUnsupported
}

// carry delivers what is due, from the connections in any order.
func (n *badNetwork) carry() {
	now := n.rig.now
	for _, i := range n.random.Perm(len(n.pipes)) {
		p := n.pipes[i]
		for now >= n.cutUntil && len(p.queue) > 0 && p.queue[0].due <= now {
			data := p.queue[0].data
			p.queue = p.queue[1:]
			if data == nil {
				p.end()
			} else {
				p.deliver(data)
			}
		}
	}
}

// reset loses all that is on its way, and ends every connection.
func (n *badNetwork) reset() {
	for _, p := range n.pipes {
		p.end()
		p.deliver = func([]byte) {}
	}
	n.pipes = nil
}

// visitorBot is a bot with its own network.
type visitorBot struct {
	*online.Bot
	network *badNetwork
	name    string
}

func (r *rig) newVisitor(name string, random *rand.Rand, delay, jitter time.Duration) *visitorBot {
	v := &visitorBot{name: name, network: &badNetwork{rig: r, random: random, delay: delay, jitter: jitter}}
	v.load()
	return v
}

// load starts the program, which knows nothing but the room and the player's secret.
func (v *visitorBot) load() {
	config := online.Config{
		Network: v.network, Modes: testModes, Name: v.name, Secret: secretOf(v.name),
		Address: online.Address{Server: "http://test", Code: "ABCD"},
	}
	v.Bot = online.NewBot(config, func(*online.Match) engine.Pilot {
		return bot.Bot(bot.Greedy).Slipping(70, v.network.random.Uint64()).Pilot(bot.Pace{Press: 2})
	})
}

// runUntil runs frames, and fails if a client stops or the condition takes ten minutes.
func (r *rig) runUntil(done func() bool, visitors ...*visitorBot) {
	r.t.Helper()
	for deadline := r.now + 10*time.Minute; !done(); r.now += frame {
		for _, v := range visitors {
			v.network.carry()
			v.Update(r.now)
			if v.Err() != nil || r.now > deadline {
				r.t.Fatalf("%s at %v: %v; room %+v", v.name, r.now, v.Err(), v.Room())
			}
		}
		if r.now%advanceEvery == 0 {
			r.Advance()
		}
	}
}

// sawEnd reports whether all of them have the verdict of a match other than the last.
func sawEnd(last string, visitors ...*visitorBot) bool {
	for _, v := range visitors {
		m := v.Match()
		if m == nil || m.ID == last || m.End == nil {
			return false
		}
	}
	return true
}

// mishap is the chance, in each frame, of a cut, a lost connection or a reload.
func (v *visitorBot) mishap(budget *int) {
	n, m := v.network, v.Match()
	midMatch := m != nil && m.End == nil && !m.Session.Status().Over()
	if !midMatch || *budget == 0 || n.random.IntN(200) > 0 {
		return
	}
	*budget--
	switch n.random.IntN(3) {
	case 0:
		n.cutUntil = max(n.cutUntil, n.rig.now+time.Duration(n.random.IntN(11))*time.Second)
	case 1:
		n.reset()
	case 2:
		if n.cutUntil < n.rig.now {
			n.reset()
			v.load()
		}
	}
}

func TestMatchesUnderRandomDelaysAndCutsNeverDesync(t *testing.T) {
	const matchesPerRoom = 2 // the second is a rematch
	for seed := range uint64(*simulatedMatches / matchesPerRoom) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(seed, 0))
			r := newRig(t, func(c *Config) { c.Seed = random.Uint64 })
			lag := func() time.Duration { return time.Duration(random.IntN(400)) * time.Millisecond }
			ann, bo := r.newVisitor("Ann", random, lag(), lag()), r.newVisitor("Bo", random, lag(), lag())
			last := ""
			for range matchesPerRoom {
				mishaps := 2
				r.runUntil(func() bool {
					ann.mishap(&mishaps)
					bo.mishap(&mishaps)
					return sawEnd(last, ann, bo)
				}, ann, bo)
				checkAgreement(t, ann.Match(), bo.Match())
				last = ann.Match().ID
				ann.AskToPlay()
				bo.AskToPlay()
			}
		})
	}
}

// checkAgreement sees that a match was played out, and that both players' live sessions and replays are one game.
func checkAgreement(t *testing.T, a, b *online.Match) {
	t.Helper()
	if *a.End != *b.End || a.End.Forfeit {
		t.Fatalf("the verdicts are %+v and %+v", a.End, b.End)
	}
	a.Logs.Play(a.Session)
	b.Logs.Play(b.Session)
	if a.Session.Hash() != b.Session.Hash() || !reflect.DeepEqual(a.Session.Presses(), b.Session.Presses()) {
		t.Fatal("the players saw different games")
	}
	game, err := a.Replay(testEpoch)
	if err == nil {
		_, err = game.Play(a.Mode)
	}
	if err != nil || game.Digest != b.Session.Digest() || !game.Status.Over() {
		t.Fatalf("the replay ends %v: %v", game.Status, err)
	}
}

func TestNobodyWaitsWithAThirdOfASecondEachWay(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 1))
	ann := r.newVisitor("Ann", random, 300*time.Millisecond, 100*time.Millisecond)
	bo := r.newVisitor("Bo", random, 300*time.Millisecond, 100*time.Millisecond)
	r.runUntil(func() bool {
		for _, m := range []*online.Match{ann.Match(), bo.Match()} {
			if m == nil {
				continue
			}
			w := m.Session.Worlds()[m.Seat]
			due := int((r.now - frame - m.StartsAt) / online.Tick)
			if w.Tick() < due && !w.Progress().Status.Over() {
				t.Fatalf("seat %d is at tick %d, when %d is due", m.Seat, w.Tick(), due)
			}
		}
		return sawEnd("", ann, bo)
	}, ann, bo)
}

func TestAConcededMatchLeavesEveryoneTheSameReplay(t *testing.T) {
	r, random := newRig(t), rand.New(rand.NewPCG(1, 1))
	ann, bo := r.newVisitor("Ann", random, 0, 0), r.newVisitor("Bo", random, time.Second/4, 0)
	r.runUntil(func() bool { return r.now > 6*time.Second }, ann, bo)
	cy := r.newVisitor("Cy", random, 0, 0)
	r.runUntil(func() bool { return cy.Connected() }, ann, bo, cy)
	bo.Concede()
	r.runUntil(func() bool { return sawEnd("", ann, bo, cy) }, ann, bo, cy)
	digests := map[uint64]bool{}
	for _, v := range []*visitorBot{ann, bo, cy} {
		game, _ := v.Match().Replay(testEpoch)
		file, _ := game.Encode()
		_, err := replay.Verify(file, testModes)
		if err != nil || game.Ticks == 0 || v.Match().End.Winner != 0 {
			t.Errorf("%s has %d ticks and %+v: %v", v.name, game.Ticks, v.Match().End, err)
		}
		digests[game.Digest] = true
	}
	if len(digests) != 1 {
		t.Error("the replays differ")
	}
}

func TestABotSaysWhatBecameOfTheServer(t *testing.T) {
	for want, spoil := range map[error]func(*rig, *visitorBot){
		online.ErrServerGone: func(_ *rig, v *visitorBot) { v.network.cutUntil = time.Hour },
		online.ErrMatchLost: func(r *rig, v *visitorBot) {
			r.Server = New(r.Config)
			v.network.reset()
		},
	} {
		r, random := newRig(t), rand.New(rand.NewPCG(1, 1))
		ann, bo := r.newVisitor("Ann", random, 0, 0), r.newVisitor("Bo", random, 0, 0)
		r.runUntil(func() bool { return ann.Match() != nil }, ann, bo)
		spoil(r, ann)
		for ; ann.Err() == nil && r.now < 3*time.Minute; r.now += frame {
			ann.network.carry()
			ann.Update(r.now)
		}
		if !errors.Is(ann.Err(), want) {
			t.Errorf("got %v, want %v", ann.Err(), want)
		}
	}
}
