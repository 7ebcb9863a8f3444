package sweep

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/systems"
	"puyo64/view"
)

const (
	sweptShare  = 5  // so many swept blocks pay as much as a 64
	streakPairs = 12 // within which the next 64 keeps a streak going
	topStreak   = 8  // the highest multiplier
)

type streakData struct {
	length int // 64s in a row
	until  int // the last pair that can add to it, as Tally.Landed counts
}

var streak = donburi.NewComponentType[streakData]()

// Streak is the plugin that pays for targets and what they sweep, times the streak of them.
func Streak() engine.Plugin {
	return engine.Plugin{
		ID:      "streak",
		Name:    "Streak",
		Quiet:   true,
		Changes: engine.ScoreOnly,
		Start:   endStreak,
		Systems: []engine.System{{Name: "Scoring", When: systems.AsScoring, Run: Scoring}},
	}
}

func endStreak(w *engine.World) { engine.Attach(w, streak, streakData{}) }

// Scoring pays for this tick's 64s and for the blocks that went with them, times the streak.
func Scoring(w *engine.World) {
	if !w.Happened(engine.Vanished) {
		return
	}
	tally := engine.The(w, components.Tally)
	run := engine.The(w, streak)
	if tally.Landed > run.until {
		run.length = 0
	}
	run.until = tally.Landed + streakPairs

	worth := engine.The(w, systems.Rules).VanishPoints
	var points int
	var at view.Point
	for _, event := range w.Events() {
		switch event.Kind {
		case engine.Vanished:
			run.length++
			points += worth
			at = event.At
		case engine.Removed:
			points += worth / sweptShare
		}
	}
	w.AddScore(points*min(run.length, topStreak), at)
}

// streakPanel shows the multiplier that the next 64 would get, and how long that lasts.
func streakPanel(w *engine.World, b *view.Board) view.Panel {
	run := engine.The(w, streak)
	left := run.until - engine.The(w, components.Tally).Landed
	panel := view.Panel{Label: b.Say("Streak"), Need: streakPairs}
	if left <= 0 {
		panel.Value = "×1"
		panel.Note = b.Say("make a %d", engine.The(w, systems.Rules).Target)
		return panel
	}
	panel.Value = b.Say("×%d", min(run.length+1, topStreak))
	panel.Note = b.Count(left, "for %d pair", "for %d pairs")
	panel.Have = left
	return panel
}
