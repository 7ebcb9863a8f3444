package engine

import (
	"fmt"
	"slices"
)

// maxRivalDelay is the greatest [Setup].RivalDelay.
const maxRivalDelay = 10 * TicksPerSecond

// Duel describes a game of two worlds, which begin from the same setup and touch only through
// [World.RivalEvents]. The first world's status is the game's.
type Duel struct {
	// Enabled gives the game its second world.
	Enabled bool
	// Rival returns the second player. If it is nil, or returns nil, that is a person.
	Rival func(Setup) Pilot
	// Controls replace the mode's when two people play.
	Controls Controls
	// Online offers the duel over a network. Its systems must then be right for any [World.RivalDelay]:
	// both worlds end in the same tick, and neither waits for a key between rounds.
	Online Online
}

// Online declares that a duel can be played over a network.
type Online struct {
	// ModeID is the ID of the mode that declares it. A variant that copies the mode under another ID is not
	// offered until it says so here itself.
	ModeID string
	// Option and Value, if set, are the choice that makes the rival a person.
	Option, Value string
}

// PlaysOnline reports whether the mode is a duel that can be played over a network.
func (m *Mode) PlaysOnline() bool { return m.Duel.Enabled && m.Duel.Online.ModeID == m.ID }

// RivalDelay returns how many ticks late the world reads its rival's events: at least 1.
func (w *World) RivalDelay() int { return w.rivalDelay }

// RivalEvents returns the other world's facts of [World.RivalDelay] ticks ago. Neither world gains
// by running first, and either may run that far ahead of the other.
func (w *World) RivalEvents() []Event {
	tick := w.tick - w.RivalDelay()
	switch {
	case w.rival == nil || tick < 0:
		return nil
	case tick == w.rival.tick:
		return w.rival.events
	}
	return w.rival.past[tick%len(w.past)]
}

// lead is a tick that one world has run and the other has not.
type lead struct {
	player int
	report tickReport
}

// InStep reports whether the worlds are at the same tick, as they always are under [Session.Step].
// A game that is stepped by [Session.StepPlayer] has ended when it is both over and in step.
func (s *Session) InStep() bool { return len(s.leads) == 0 }

// CanStep reports whether a player's world can run its next tick: it has one to run, and its rival
// has run far enough to give it its events.
func (s *Session) CanStep(player int) bool {
	w := s.worlds[player]
	if w.tick < s.Tick() {
		return true // the second world runs every tick that the first does
	}
	if s.Status().Over() || w.progress.Status.Over() {
		return false
	}
	return w.rival == nil || w.tick < w.rival.tick+w.RivalDelay()
}

// StepPlayer runs one tick of one player's world, which must be one that [Session.CanStep]. In
// whatever order the worlds are stepped, the game is the one that [Session.Step] would give.
func (s *Session) StepPlayer(player int, action Action) {
	if !s.CanStep(player) {
		panic(fmt.Sprintf("engine: world %d cannot run its next tick; ask CanStep first", player))
	}
	w := s.worlds[player]
	if w.rival == nil {
		s.Step(action)
		return
	}
	s.midTick = true
	w.run(action)
	s.midTick = false
	s.pairUp(w)
	if s.Status().Over() && s.worlds[1].tick > s.Tick() {
		s.dropOverrun()
	}
}

// pairUp records the tick that w has run if its rival has run it too, and otherwise keeps it until then.
func (s *Session) pairUp(w *World) {
	if s.InStep() || s.leads[0].player == w.player {
		s.leads = append(s.leads, lead{player: w.player, report: w.report()})
		return
	}
	var reports [2]tickReport
	reports[w.player] = w.report()
	reports[w.rival.player] = s.leads[0].report
	s.leads = slices.Delete(s.leads, 0, 1)
	s.record(w.tick, reports[:])
}

// dropOverrun takes back the ticks that the second world ran past the end of the game.
func (s *Session) dropOverrun() {
	tick, presses := s.Tick(), s.presses
	s.mustStart()
	s.PlayTo(tick, presses)
}
