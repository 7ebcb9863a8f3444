package systems_test

import (
	"slices"
	"testing"

	"puyo64/components"
	"puyo64/engine"
)

func TestOnlyAHardDropPays(t *testing.T) {
	g := begin(t, []string{"2+", "2+"}, tower(5)...)
	if g.do(engine.Down, engine.Down, engine.Down); g.Score() != 0 || !g.World().Happened(engine.Landed) {
		t.Errorf("a soft landing paid %d", g.Score())
	}
	if g.do(engine.Drop); g.Score() != 5 {
		t.Errorf("a hard drop paid %d", g.Score())
	}
}

func TestEach64AfterTheFirstPays(t *testing.T) {
	for count, want := range []int{0, 0, 10, 20, 30} {
		g := begin(t, nil, slices.Repeat([]string{"60 + 4 . ."}, count)...)
		if g.rest(); g.Score() != want || engine.The(g.World(), components.Tally).Vanished != count {
			t.Errorf("%d at once paid %d, want %d", count, g.Score(), want)
		}
	}
}
