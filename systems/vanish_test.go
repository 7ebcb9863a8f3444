package systems_test

import (
	"testing"

	"puyo64/components"
	"puyo64/engine"
)

func TestTargetIsShownAndThenVanishes(t *testing.T) {
	g := begin(t, nil, "* . . . .", "60 + 4 . .")
	g.Step()
	if fresh := g.World().First(components.Fresh); fresh == nil || *components.Value.Get(fresh) != 64 {
		t.Fatal("the 64 is not on show")
	}
	if vanished := only(engine.Vanished, g.rest()); len(vanished) != 1 {
		t.Errorf("vanished: %+v", vanished)
	}
	g.expectBoard("* . . . .")
}

func TestZeroDiesAndOthersStay(t *testing.T) {
	g := begin(t, nil, "120 + 8 . .", "4 - 4 . .")
	if died := only(engine.Died, g.rest()); len(died) != 1 || g.World().Count(components.Dead) != 1 {
		t.Errorf("died: %+v", died)
	}
	g.expectBoard("128 . . . .", "* . . . .")
}
