package endless

import (
	"fmt"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const (
	basePoints  = 100 // for a 64
	sweptShare  = 5   // so many swept blocks pay as much as a 64
	streakPairs = 12  // within which the next 64 keeps a streak going
	topStreak   = 8   // the highest multiplier
)

type streakData struct {
	length int // 64s in a row
	until  int // the last pair that can add to it, as Tally.Landed counts
}

var streak = donburi.NewComponentType[streakData]()

// scoring pays for this tick's 64s and for what they swept, times the streak.
func scoring(w *engine.World) {
	if !w.Happened(engine.Vanished) {
		return
	}
	tally, run := engine.The(w, components.Tally), engine.The(w, streak)
	worth, points, at := engine.The(w, systems.Rules).VanishPoints, 0, view.Point{}
	if tally.Landed > run.until {
		run.length = 0
	}
	for _, event := range w.Events() {
		switch event.Kind {
		case engine.Vanished:
			tally.Vanished++
			run.length++
			points, at = points+worth, event.At
		case engine.Removed:
			points += worth / sweptShare
		}
	}
	run.until = tally.Landed + streakPairs
	w.AddScore(points*min(run.length, topStreak), at)
}

// streakPanel shows the multiplier that the next 64 would get, and how long that lasts.
func streakPanel(w *engine.World) view.Panel {
	run := engine.The(w, streak)
	panel := view.Panel{Label: "Streak", Value: "×1", Note: "make a 64", Need: streakPairs}
	if left := run.until - engine.The(w, components.Tally).Landed; left > 0 {
		panel.Value, panel.Have = fmt.Sprintf("×%d", min(run.length+1, topStreak)), left
		panel.Note = "for " + pairs(left)
	}
	return panel
}

func pairs(n int) string {
	if n == 1 {
		return "1 pair"
	}
	return fmt.Sprintf("%d pairs", n)
}
