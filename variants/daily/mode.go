// Package daily is a hundred untimed pairs on Endless's board, the same for everyone each day.
package daily

import (
	"fmt"
	"slices"
	"strconv"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/endless"
	"puyo64/view"
)

// ration is the number of pairs in a day's game.
const ration = 100

// Mode returns Daily.
func Mode() engine.Mode {
	base := endless.Base(rules.Stage{MinusPercent: 20})
	mode := base
	mode.ID, mode.Name, mode.Daily = "daily", "Daily", true
	mode.Summary = "Today's 100 pairs, the same for everyone, with no clock. Your first try counts."
	mode.Result = result
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		engine.Attach(w, card, cardData{day: dayOf(setup.Seed)})
		return base.Start(w, setup)
	}
	mode.Schedule = base.Schedule.
		InsertAfter("Scoring", engine.System{Name: "Scorecard", Run: scorecard}).
		Replace("StageFlow", systems.StageFlow(deal, judge))
	mode.Look = func(w *engine.World, b *view.Board) {
		base.Look(w, b)
		drawDay(w, b)
	}
	return mode
}

func pairsLeft(w *engine.World) int { return ration - engine.The(w, components.Tally).Landed }

// deal shows no preview of a pair that will never come.
func deal(w *engine.World) (components.Deal, bool) {
	next, ok := endless.Deal(w)
	queue := engine.The(w, components.Queue)
	*queue = (*queue)[:min(len(*queue), pairsLeft(w)-1)]
	return next, ok
}

func judge(w *engine.World) components.Status {
	if pairsLeft(w) == 0 {
		return components.Won
	}
	return systems.JudgeByTop(w)
}

func drawDay(w *engine.World, b *view.Board) {
	b.Title = engine.The(w, card).day
	b.Left = slices.Insert(b.Left, 0,
		view.Panel{Label: "Pairs left", Value: strconv.Itoa(pairsLeft(w)), Have: pairsLeft(w), Need: ration})
	if w.Progress().Status == components.Won {
		b.Banner = view.Banner{Title: "All 100 placed!", Lines: []string{fmt.Sprintf("Score %d", w.Progress().Score)}}
	}
}
