package versus

import (
	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/variants/cascade"
	"puyo64/variants/junk"
	"puyo64/variants/sweep"
	"puyo64/view"
)

// The option that says what a 64 is worth, and its values.
const (
	scoringOption = "scoring"
	bySweeps      = "plain"
	byWaves       = "cascade"
)

func scoringChoice() engine.Option {
	return engine.Option{
		Name:     scoringOption,
		Label:    "Scoring",
		Values:   []string{bySweeps, byWaves},
		Implicit: true,
		Details: map[string]string{
			bySweeps: "A 64 sends three dead blocks, and more for what it sweeps.",
			byWaves:  "A 64 sends junk by its drop's waves: 1, 2, 5, 8, 13 and so on.",
		},
	}
}

// junkPer64 is what a 64 sends. Every sweptPerJunk blocks that it sweeps send one more.
const (
	junkPer64    = 3
	sweptPerJunk = 2
)

// volley is junk that a player's 64s are worth, and where one of them was.
type volley struct {
	blocks int
	from   view.Point
}

// attackPlugin pays for 64s as the match's option says, and turns them into junk for the rival.
func attackPlugin() engine.Plugin {
	return engine.Plugin{
		ID:      "attack",
		Name:    "Attack",
		Quiet:   true,
		Changes: engine.BetweenMoves,
		Start:   cascade.Start,
		Systems: []engine.System{
			{Name: "Scoring", When: systems.AsScoring, Run: scoring},
			{When: systems.AfterScoring, Run: attack},
		},
	}
}

func scoring(w *engine.World) {
	if engine.The(w, match).byWaves {
		cascade.Scoring(w)
	} else {
		sweep.Scoring(w)
	}
}

// attack announces what the rival sent. It spends this player's 64s first on cancelling
// announced junk, and sends the rest.
func attack(w *engine.World) {
	if w.Progress().Status != components.Playing {
		return
	}
	for _, event := range news(w) {
		if event.Kind == engine.Sent {
			junk.Announce(w, event.Value)
		}
	}
	earned := volleyOfSweeps(w.Events())
	if engine.The(w, match).byWaves {
		earned = volleyOfWaves(w)
	}
	if earned.blocks == 0 {
		return
	}
	cancelled := junk.Cancel(w, earned.blocks)
	if earned.blocks > cancelled {
		w.Emit(engine.Event{Kind: engine.Sent, At: earned.from, Value: earned.blocks - cancelled})
	}
}

// volleyOfSweeps returns what a tick's 64s and their sweeps are worth.
func volleyOfSweeps(events []engine.Event) (v volley) {
	swept := 0
	for _, event := range events {
		switch {
		case event.Kind == engine.Vanished:
			v.blocks += junkPer64
			v.from = event.At
		case systems.IsSweep(event):
			swept++
		}
	}
	v.blocks += swept / sweptPerJunk
	return v
}

// volleyOfWaves holds a drop's 64s back until the board is at rest, when its waves can be counted.
func volleyOfWaves(w *engine.World) volley {
	round := &engine.The(w, match).round
	for _, event := range w.Events() {
		if event.Kind == engine.Vanished {
			round.heldTargets++
			round.heldFrom = event.At
		}
	}
	well := engine.The(w, components.Well)
	if well.Phase != components.Ready {
		return volley{}
	}
	v := volley{blocks: round.heldTargets * junkForWaves(well.Waves), from: round.heldFrom}
	round.heldTargets = 0
	return v
}

// junkForWaves is half the square, rounded up: the whole would fill a well from six waves on.
func junkForWaves(waves int) int { return (waves*waves + 1) / 2 }

// objective has hints and reviews play for the junk that is sent, and heed the junk that is coming.
func objective(w *engine.World) bot.Evaluation {
	evaluation := bot.Evaluation{Earn: func(drop bot.Drop) int {
		blocks := drop.Vanished*junkPer64 + drop.Swept/sweptPerJunk
		return blocks * bot.TargetWorth / junkPer64
	}}
	if engine.The(w, match).byWaves {
		evaluation = cascade.Evaluation(w, cascade.Weights())
	}
	evaluation.Between = junk.Expect(w, junkPer64)
	return evaluation
}
