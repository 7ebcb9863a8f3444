package versus

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/endless"
)

const rounds = 3

type matchData struct {
	rival     string      // the option's value
	dealer    engine.Rand // seeds each round, so both begin it with the same pairs to come
	won, lost int         // rounds
	round     roundData
}

type roundData struct {
	ticks         int
	out, rivalOut bool // topped out
}

// lead returns 1 for a round that was won, -1 for one that was lost, and otherwise 0.
func (r roundData) lead() int {
	switch {
	case r.out == r.rivalOut:
		return 0
	case r.out:
		return -1
	}
	return 1
}

// match is the state of the contest as one world knows it. Both always agree.
var match = donburi.NewComponentType[matchData]()

// concede takes a player who has topped out off the board before StageFlow can end the game.
// The verdict waits a tick, until both worlds know whether the other went out too.
func concede(w *engine.World) {
	well := engine.The(w, components.Well)
	if well.Phase == components.Ready && systems.JudgeByTop(w) == components.Lost {
		well.Phase, engine.The(w, match).round.out = components.Idle, true
		w.Emit(engine.Event{Kind: engine.Conceded})
		w.Rest(1)
	}
}

// referee ends a round when a player has conceded, and prepares the next for StageFlow to begin.
func referee(w *engine.World) {
	switch m := engine.The(w, match); {
	case w.Progress().Status == components.Playing:
		m.round.ticks++
		m.round.rivalOut = slices.ContainsFunc(w.RivalEvents(), func(e engine.Event) bool { return e.Kind == engine.Conceded })
		if m.round.out || m.round.rivalOut {
			endRound(w, m)
		}
	case w.Action() == engine.Continue:
		m.round, w.Rand = roundData{}, engine.NewRand(m.dealer.Uint64())
		endless.Reset(w)
	}
}

func endRound(w *engine.World, m *matchData) {
	for block := range w.All(components.Controlled) {
		block.Remove()
	}
	well := engine.The(w, components.Well)
	well.Phase = components.Idle
	m.won, m.lost = m.won+max(m.round.lead(), 0), m.lost+max(-m.round.lead(), 0)
	w.Progress().Status = m.standing(rounds - well.Stage)
}

// standing ends the match as soon as the rounds that are left cannot change its winner.
func (m *matchData) standing(roundsLeft int) components.Status {
	switch {
	case m.won > m.lost+roundsLeft:
		return components.Won
	case m.lost > m.won+roundsLeft:
		return components.Lost
	case roundsLeft == 0:
		return components.Drawn
	}
	return components.Cleared
}
