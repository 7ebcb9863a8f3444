package online

import (
	"cmp"
	"fmt"
	"slices"

	"puyo64/engine"
)

// Log is all the presses of one seat, as far as they are known.
type Log struct {
	Seat    int
	Tick    int // the last whose action is known
	Presses []engine.Press
}

// Add appends the inputs that come next.
func (l *Log) Add(in *Inputs) error {
	if in.From != l.Tick {
		return fmt.Errorf("inputs begin after tick %d, where tick %d was the last", in.From, l.Tick)
	}
	for _, press := range in.Presses {
		l.Presses = append(l.Presses, engine.Press{Tick: press[0], Player: l.Seat, Action: engine.Action(press[1])})
	}
	l.Tick = in.To
	return nil
}

// After returns the presses that come after a tick.
func (l *Log) After(tick int) []engine.Press {
	first, _ := slices.BinarySearchFunc(l.Presses, tick+1, func(p engine.Press, tick int) int {
		return cmp.Compare(p.Tick, tick)
	})
	return l.Presses[first:]
}

// InputsAfter returns all that is known after a tick, as a message of a match.
func (l *Log) InputsAfter(tick int, match string) Inputs {
	in := Inputs{Match: match, Seat: l.Seat, From: tick, To: l.Tick}
	for _, press := range l.After(tick) {
		in.Presses = append(in.Presses, [2]int{press.Tick, int(press.Action)})
	}
	return in
}

// Play runs the seat's world as far as the log goes and its rival allows, and reports whether it ran at all.
func (l *Log) Play(session *engine.Session) bool {
	w := session.Worlds()[l.Seat]
	ran := false
	for w.Tick() < l.Tick && session.CanStep(l.Seat) {
		action := engine.None
		coming := l.After(w.Tick())
		if len(coming) > 0 && coming[0].Tick == w.Tick()+1 {
			action = coming[0].Action
		}
		session.StepPlayer(l.Seat, action)
		ran = true
	}
	return ran
}

// Logs are both seats' logs.
type Logs [2]Log

// NewLogs returns the logs of a match that has not begun.
func NewLogs() Logs { return Logs{{Seat: 0}, {Seat: 1}} }

// Reached returns the last tick that both players are known to have played.
func (logs *Logs) Reached() int { return min(logs[0].Tick, logs[1].Tick) }

// Play runs both worlds as far as the logs go.
func (logs *Logs) Play(session *engine.Session) {
	for {
		first := logs[0].Play(session)
		second := logs[1].Play(session)
		if !first && !second {
			return
		}
	}
}
