package systems_test

import (
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

func TestMergeKeepsTheLeftmostEntityAndReportsTheRest(t *testing.T) {
	g := begin(t, nil, "20 - 4 + 2")
	g.Step()
	merged, absorbed := only(engine.Merged, g.World().Events()), only(engine.Absorbed, g.World().Events())
	if len(merged) != 1 || merged[0].Text != "20 − (4 + 2) = 14" || len(absorbed) != 4 || absorbed[3].To != view.Cell(0, 7) {
		t.Fatalf("merged %+v, absorbed %+v", merged, absorbed)
	}
	if result := g.World().Entry(merged[0].Entity); *components.Value.Get(result) != 14 || g.World().Count(components.Position) != 1 {
		t.Error("the result is not the one entity left")
	}
}

func TestWavesMergeOneAtATime(t *testing.T) {
	g := begin(t, nil, ". + 8 . .", "2 + 4 . .")
	for range 10 {
		g.Step()
		g.expectBoard(". + 8 . .", "6 . . . .")
	}
	if merged := only(engine.Merged, g.rest()); len(merged) != 1 || merged[0].Depth != 2 || merged[0].Value != 14 {
		t.Errorf("the second wave is %+v", merged)
	}
}

func TestRowsMergeBeforeColumns(t *testing.T) {
	g := begin(t, nil, "2 + 8 . .", "* * + . .", "* * 4 . .")
	g.rest()
	g.expectBoard("10 . . . .", "* * + . .", "* * 4 . .")
}
