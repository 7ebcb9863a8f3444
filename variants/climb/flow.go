package climb

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// step says what a run is waiting for.
type step uint8

const (
	playing  step = iota // the round's pairs
	closing              // the end of the last drop's fanfare
	resting              // the player, to go on from a cleared round
	choosing             // the choice of a twist
	opening              // one tick, in which a twist that was just taken joins the schedule
)

// progressData is how far a run has come.
type progressData struct {
	step    step
	round   int // from 0
	cleared int // rounds
	// The score and the count of landed pairs run through the whole game. A round counts from these.
	scoreBefore, pairsBefore int
	granted                  int      // pairs that twists have added to this round
	held                     []string // the IDs of the player's twists, the oldest first
}

var progress = donburi.NewComponentType[progressData]().SetName("Climb")

func start(w *engine.World, setup engine.Setup) error {
	h, err := strconv.Atoi(setup.Options["height"])
	if err != nil {
		return err
	}
	route := newRoute(&w.Rand, height(h), w.Stock())
	engine.Attach(w, plan, route)
	engine.Attach(w, progress, progressData{})
	engine.Attach(w, offers, offersData{})
	engine.Attach(w, recap, recapData{})
	sweep.Start(w, route.rounds[0].config())
	w.Reseed(route.rounds[0].pairSeed)
	bot.PlayFor(w, objective)
	scatterStones(w)
	return nil
}

var playRound = systems.StageFlow(deal, judge)

// flow takes the place of StageFlow. It plays a round as that does, and leads on to the next.
func flow(w *engine.World) {
	run := engine.The(w, progress)
	switch run.step {
	case playing:
		playRound(w)
	case closing:
		closeRound(w, run)
	case resting:
		if w.Action() == engine.Continue {
			leaveRound(w, run)
			offerTwists(w, run)
		}
	case choosing:
		answerOffer(w, run)
	case opening:
		openRound(w, run)
	}
	switch run.step {
	case closing, opening:
		w.Rest(1)
	case resting, choosing:
		w.Await()
	}
}

// judge lets a round that has ended wait for its fanfare, which a dialog would cover.
func judge(w *engine.World) components.Status {
	switch {
	case pointsNeeded(w) <= 0:
		engine.The(w, progress).step = closing
	case PairsLeft(w) <= 0:
		return components.Lost
	default:
		return systems.JudgeByTop(w)
	}
	return components.Playing
}

func closeRound(w *engine.World, run *progressData) {
	if engine.The(w, recap).isOn() {
		return
	}
	run.step = resting
	run.cleared++
	w.Progress().Status = components.Cleared
	if run.cleared == rounds {
		w.AddScore(spareBonus(w), view.Point{})
		w.Progress().Status = components.Won
	}
}

// leaveRound clears away a round that has been won, and turns to the next.
func leaveRound(w *engine.World, run *progressData) {
	w.AddScore(spareBonus(w), view.Point{})
	for _, id := range thisRound(w).hazards {
		w.RemovePlugin(id)
	}
	for block := range systems.AllBlocks(w).All() {
		block.Remove()
	}
	*engine.The(w, components.Queue) = nil
	w.Progress().Status = components.Playing
	run.round++
	run.scoreBefore = w.Progress().Score
	run.pairsBefore = engine.The(w, components.Tally).Landed
	run.granted = 0
}

func openRound(w *engine.World, run *progressData) {
	next := thisRound(w)
	for _, id := range next.hazards {
		addPlugin(w, id)
	}
	run.step = playing
	w.Reseed(next.pairSeed)
	sweep.Reset(w)
	systems.SetRules(w, next.config())
	systems.BeginNextStage(w, deal)
	scatterStones(w)
}

// addPlugin breaks the run off if the plugin cannot join, which the route and the offers rule out.
func addPlugin(w *engine.World, id string) {
	err := w.AddPlugin(id)
	if err != nil {
		w.Fail(err)
	}
}

// scatterStones puts a dead block in two columns of a new well, at the heights that have them.
func scatterStones(w *engine.World) {
	if (*engine.The(w, plan)).height < stony {
		return
	}
	laws := engine.The(w, systems.Rules).Laws
	for _, column := range [2]int{1, laws.Columns - 2} {
		systems.SpawnBlock(w, column, laws.Rows-1, rules.Dead)
	}
}

// thisRound returns the round that is being played or, between two, the coming one.
func thisRound(w *engine.World) *round {
	return &(*engine.The(w, plan)).rounds[engine.The(w, progress).round]
}

func roundScore(w *engine.World) int { return w.Progress().Score - engine.The(w, progress).scoreBefore }

func pointsNeeded(w *engine.World) int { return thisRound(w).goal - roundScore(w) }
