package climb

import (
	"testing"

	"puyo64/bot"
	"puyo64/engine"
)

func TestALostRunSaysWhyItEnded(t *testing.T) {
	for reason, columns := range map[string][]int{"A block lay above the line.": {0}, "The pairs ran out.": {0, 2, 3, 1}} {
		mode := Mode().With(engine.Plugin{ID: "few", Name: "Few", Hooks: []engine.Hook{MorePairs(-10 * (len(columns) / 4))}})
		drops := 0
		p := newPlayer(t, mode, engine.Setup{Seed: 1}, func(*bot.Situation) bot.Placement {
			drops++
			return bot.Placement{Column: columns[drops%len(columns)]}
		})
		p.playOut()
		lines := p.look().Banner.Lines
		if lines[0] != reason {
			t.Errorf("want %q, got %q", reason, lines)
		}
	}
}
