package puzzle

import (
	"slices"
	"testing"

	"puyo64/engine"
)

func TestTheEditorFollowsWhatTheSystemsDeclare(t *testing.T) {
	with := func(scope engine.Scope) engine.Schedule {
		return Mode().Schedule.InsertAfter("Merge", engine.System{Name: "Wind", Run: func(*engine.World) {}, Changes: scope})
	}
	for name, c := range map[string]struct {
		schedule engine.Schedule
		want     bool
	}{
		"a clone":                {slices.Clone(Mode().Schedule), true},
		"a system that counts":   {with(engine.ScoreOnly), true},
		"one that may drop junk": {with(engine.BetweenMoves), false},
		"one that does not say":  {with(engine.Anything), false},
		"no Gravity":             {Mode().Schedule[1:], false},
	} {
		mode := Mode()
		mode.Schedule = c.schedule
		if (mode.Editor() != nil) != c.want {
			t.Errorf("%s: having an editor is %v", name, !c.want)
		}
	}
}
