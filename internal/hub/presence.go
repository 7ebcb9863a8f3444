package hub

import "time"

// A player is present while the server hears from them, and a game sends something at least once a
// second. Everything that depends on who is there asks isPresent: pairing, starting a match, what the
// others are told, and whose fault a wait is. So a hidden tab, a cut line and a stopped SSH client are all alike.
const (
	presenceLimit = 3 * time.Second  // of silence, after which a player is away
	silenceLimit  = 10 * time.Second // after which the connection is dropped too
)

func (c *connection) silence(now time.Time) time.Duration {
	return now.Sub(time.Unix(0, c.heardAt.Load()))
}

func (c *connection) isSpent(now time.Time) bool {
	return c.hungUp.Load() || c.silence(now) > silenceLimit
}

func (s *seat) isPresent(now time.Time) bool {
	c := s.connection
	return c != nil && !c.hungUp.Load() && c.silence(now) <= presenceLimit
}

// attendance returns whether each seat's player is present.
func (r *room) attendance(now time.Time) [2]bool {
	return [2]bool{r.seats[0].isPresent(now), r.seats[1].isPresent(now)}
}

// How long a match waits.
const (
	waitLimit   = 30 * time.Second // for a player, at a stretch
	waitBudget  = 60 * time.Second // for a player, in all
	returnGrace = 10 * time.Second // for both to get back after an outage, before either is awaited
	desertLimit = 2 * time.Minute  // with nobody there to wait, after which the match is void
)

// waits is a match's account of the time in which it stood still. That time counts against a
// player only while the rival is present, and so really waits for them.
type waits struct {
	stretch  [2]time.Duration // against each player, since their last inputs
	total    [2]time.Duration
	grace    time.Duration // what is left of returnGrace
	deserted time.Duration // for which the match has stood still with nobody waiting
}

// count takes in the time since it was last called. The match stood still for the held part of it,
// for want of the late players' inputs.
func (w *waits) count(elapsed, held time.Duration, late, present [2]bool) {
	if elapsed > presenceLimit { // the server itself was not running
		w.forgive()
		return
	}
	w.grace = max(w.grace-elapsed, 0)
	if present == [2]bool{} {
		w.forgive()
	}
	w.deserted += held
	if held == 0 {
		w.deserted = 0
	}
	for seat := range late {
		if late[seat] && present[1-seat] && w.grace == 0 {
			w.stretch[seat] += held
			w.total[seat] += held
			w.deserted = 0
		}
	}
}

// forgive takes back the present wait, because it has turned out to be an outage that both players share.
func (w *waits) forgive() {
	for seat := range w.stretch {
		w.total[seat] -= w.stretch[seat]
		w.stretch[seat] = 0
	}
	w.grace = returnGrace
}

// endStretch notes that a player has played on.
func (w *waits) endStretch(seat int) {
	w.stretch[seat] = 0
	w.deserted = 0
}

func (w *waits) isDeserted() bool { return w.deserted > desertLimit }

// timeLeft returns how much longer the match will wait for a player.
func (w *waits) timeLeft(seat int) time.Duration {
	return min(waitLimit-w.stretch[seat], waitBudget-w.total[seat])
}

// secondsShown returns the time left, or 0 unless the wait is long enough to be worth showing.
func (w *waits) secondsShown(seat int) int {
	if w.stretch[seat] < time.Second/2 {
		return 0
	}
	return int(w.timeLeft(seat)/time.Second) + 1
}
