package versus

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/sweep"
	"puyo64/view"
)

const rounds = 3

// intervalTicks is the time between two rounds of players who are far apart.
const intervalTicks = 3 * engine.TicksPerSecond

type matchData struct {
	rival     string      // the option's value
	byWaves   bool        // a 64 is worth what it is in Cascade
	dealer    engine.Rand // seeds each round, so both begin it with the same pairs to come
	won, lost int         // rounds
	round     roundData
}

type roundData struct {
	ticks   int // played
	outAt   int // the tick in which this player topped out, or 0
	endedAt int // the tick of the verdict, or 0
	verdict verdict

	heldTargets int // made by a cascade that is still going on
	heldFrom    view.Point
}

// verdict is how a round or a match went for one player.
type verdict uint8

const (
	drawn verdict = iota
	won
	lost
)

// match is the state of the contest as one world knows it. Both always agree.
var match = donburi.NewComponentType[matchData]()

// refereePlugin makes a match of three rounds, each of which the first to top out loses.
func refereePlugin() engine.Plugin {
	return engine.Plugin{
		ID:      "referee",
		Name:    "Referee",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Systems: []engine.System{
			{When: systems.FirstOfAll, Run: referee},
			{Name: "Concede", When: systems.BeforeJudging, Run: concede},
			{Name: "StageFlow", When: systems.AsStageFlow, Run: stageFlow},
		},
	}
}

// referee ends a round when a player has conceded, and begins the next.
func referee(w *engine.World) {
	m := engine.The(w, match)
	if w.Progress().Status == components.Playing {
		m.round.ticks++
		judgeRound(w, m)
	}
	if w.Progress().Status == components.Cleared {
		awaitNextRound(w, m)
	}
}

// concede takes a player who has topped out off the board before StageFlow can end the game.
func concede(w *engine.World) {
	if systems.JudgeByTop(w) != components.Lost {
		return
	}
	engine.The(w, components.Well).Halt()
	engine.The(w, match).round.outAt = w.Tick()
	w.Emit(engine.Event{Kind: engine.Conceded})
	w.Rest(1)
}

// judgeRound looks at the past tick that both worlds have now heard of. So both find the first
// player who topped out, and find it in the same tick, however late the news travels.
func judgeRound(w *engine.World, m *matchData) {
	heardOf := w.Tick() - w.RivalDelay()
	out := m.round.outAt != 0 && m.round.outAt == heardOf
	rivalOut := slices.ContainsFunc(news(w), func(e engine.Event) bool { return e.Kind == engine.Conceded })
	switch {
	case out && rivalOut:
		endRound(w, m, drawn)
	case out:
		m.lost++
		endRound(w, m, lost)
	case rivalOut:
		m.won++
		endRound(w, m, won)
	case m.round.outAt != 0:
		w.Rest(m.round.outAt - heardOf)
	}
}

// news returns the rival's events that arrive in this tick, unless they are from the round before.
func news(w *engine.World) []engine.Event {
	if engine.The(w, match).round.ticks < w.RivalDelay() {
		return nil
	}
	return w.RivalEvents()
}

func endRound(w *engine.World, m *matchData, v verdict) {
	for block := range w.All(components.Controlled) {
		block.Remove()
	}
	well := engine.The(w, components.Well)
	well.Halt()
	m.round.verdict = v
	m.round.endedAt = w.Tick()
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

// awaitNextRound begins the next round in the same tick in both worlds. At one keyboard both are
// given Continue at once. Players far apart cannot agree on a tick, so there the clock decides.
func awaitNextRound(w *engine.World, m *matchData) {
	waited := w.Tick() - m.round.endedAt
	switch {
	case waited > 0 && !farApart(w) && w.Action() == engine.Continue:
		beginRound(w, m)
	case farApart(w) && waited == intervalTicks:
		beginRound(w, m)
	case farApart(w):
		w.Rest(intervalTicks - waited)
	}
}

func farApart(w *engine.World) bool { return w.RivalDelay() > 1 }

func beginRound(w *engine.World, m *matchData) {
	m.round = roundData{}
	w.Reseed(m.dealer.Uint64())
	sweep.Reset(w)
	systems.BeginNextStage(w, sweep.Deal)
}

// stageFlow is StageFlow without its answer to Continue, for the referee begins the rounds.
func stageFlow(w *engine.World) {
	if farApart(w) && w.Progress().Status == components.Cleared {
		return
	}
	usualFlow(w)
}

var usualFlow = systems.StageFlow(sweep.Deal, systems.JudgeByTop)
