package motion

import (
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

func well(tiles ...view.Tile) *view.Board { return &view.Board{Tiles: tiles} }

func at(id uint64, column, row int, style view.Style) view.Tile {
	return view.Tile{ID: id, Shape: view.Number, At: view.Cell(column, row), Style: style}
}

func TestATileEasesToItsPlaceAndComesToRest(t *testing.T) {
	var b Board
	b.Step(well(at(1, 0, 0, 0)), 1)
	moved := at(1, 1, 0, 0)
	b.Step(well(moved), 1)
	x := b.Pose(moved, view.Well).At.X
	if x < 0.4 || x >= 1 {
		t.Errorf("after one tick it is at %v", x)
	}
	b.Step(well(moved), 30)
	if b.Pose(moved, view.Well) != Rest(moved) {
		t.Errorf("after half a second it is at %+v", b.Pose(moved, view.Well))
	}
}

func TestWhatIsNotEased(t *testing.T) {
	for name, c := range map[string]struct {
		before func(*Board)
		style  view.Style
	}{
		"an exact tile":  {func(*Board) {}, view.Exact},
		"a hard drop":    {func(b *Board) { b.Hear(engine.Event{Kind: engine.Dropped, Entity: 1}) }, 0},
		"after a cut":    {(*Board).Forget, 0},
		"reduced motion": {func(b *Board) { b.Still = true }, 0},
	} {
		var b Board
		b.Step(well(at(1, 0, 0, c.style)), 1)
		c.before(&b)
		moved := at(1, 0, 2, c.style)
		b.Step(well(moved), 1)
		if b.Pose(moved, view.Well).At != At(moved.At) {
			t.Errorf("%s: it is at %v", name, b.Pose(moved, view.Well).At)
		}
	}
}

func TestTheHalvesOfAFlipPassAboveAndBelowEachOther(t *testing.T) {
	var b Board
	b.Step(well(at(1, 0, 3, view.Active), at(2, 1, 3, view.Active)), 1)
	b.Hear(engine.Event{Kind: engine.Turned, Entity: 1})
	first, second := at(1, 1, 3, view.Active), at(2, 0, 3, view.Active)
	b.Step(well(first, second), 1)
	over, under := b.Pose(first, view.Well).At.Y, b.Pose(second, view.Well).At.Y
	if over >= 3 || under <= 3 {
		t.Errorf("they are at heights %v and %v", over, under)
	}
}

func TestARewardThatComesAtEveryStepIsShownOnce(t *testing.T) {
	var b Board
	for _, points := range []int{10, 10, 10, 200, 10} {
		b.Hear(engine.Event{Kind: engine.Scored, Value: points})
		b.Step(well(), 5)
	}
	if len(b.Effects) != 2 || b.Effects[0].Value != 10 || b.Effects[1].Value != 200 {
		t.Errorf("the effects are %+v", b.Effects)
	}
}

func TestAMergeShowsTilesThatHaveLeftTheGame(t *testing.T) {
	var b Board
	result, operand := at(1, 0, 7, 0), at(2, 2, 7, 0)
	b.Step(well(result, operand), 1)
	b.Hear(engine.Event{Kind: engine.Absorbed, Entity: 2, At: operand.At, To: result.At})
	b.Hear(engine.Event{Kind: engine.Merged, Entity: 1, At: result.At, Depth: 2})
	b.Step(well(result), 1)
	slide := b.Effects[0]
	if slide.Kind != Slide || slide.Tile != operand || slide.To != At(result.At) {
		t.Errorf("the first effect is %+v", slide)
	}
	if !slices.ContainsFunc(b.Effects, func(e Effect) bool { return e.Kind == Chain && e.Value == 2 }) {
		t.Errorf("the cascade is not named in %+v", b.Effects)
	}
	b.Hear(engine.Event{Kind: engine.Vanished, Entity: 1, At: result.At})
	b.Step(well(), 60)
	if len(b.Effects) != 1 || b.Effects[0].Kind != Burst || b.Effects[0].Tile != result || b.Shake() == (Vec{}) {
		t.Errorf("the target made %+v, and a shake of %v", b.Effects, b.Shake())
	}
	b.Step(well(), 60)
	if len(b.Effects) > 0 || len(b.tiles) > 0 || b.Shake() != (Vec{}) {
		t.Errorf("a second later there is still %+v", b)
	}
}
