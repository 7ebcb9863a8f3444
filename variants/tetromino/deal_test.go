package tetromino

import (
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/view"
)

func TestPiecesEnterInTheMiddleAndDropARow(t *testing.T) {
	for kind, want := range map[shape]struct {
		left, right int
		hue         view.Hue
	}{
		shapeI: {3, 6, view.Cyan}, shapeO: {4, 5, view.Yellow}, shapeT: {3, 5, view.Purple}, shapeS: {3, 5, view.Green},
		shapeZ: {3, 5, view.Red}, shapeJ: {3, 5, view.Blue}, shapeL: {3, 5, view.Orange},
	} {
		g, left, right := arranged(t, kind), 10, 0
		for _, c := range g.pieceCells() {
			left, right = min(left, c.Column), max(right, c.Column)
		}
		equal(t, "columns and lowest row", [3]int{left, right, g.pieceCells()[3].Row}, [3]int{want.left, want.right, 0})
		equal(t, "hue", g.look().Tiles[0].Hue, want.hue)
	}
}

func TestAPieceThatCannotDropStaysAboveTheField(t *testing.T) {
	g := arranged(t, shapeT, slices.Repeat([]string{"....J....."}, 20)...)
	equal(t, "lowest row", g.pose().bottom(), -1)
}

// dealt drops pieces onto a field that is swept after each, and calls seen before each drop.
func dealt(g game, pieces int, seen func()) {
	for range pieces {
		seen()
		g.press(engine.Drop)
		for block := range g.w.All(origin) {
			if !block.HasComponent(member) {
				block.Remove()
			}
		}
	}
}

func TestEachBagHoldsEveryPieceOnce(t *testing.T) {
	orders := map[[7]shape]bool{}
	for seed := range uint64(10) {
		g, shapes := begin(t, engine.Setup{Seed: seed}), []shape{}
		dealt(g, 70, func() { shapes = append(shapes, g.pose().shape) })
		for bag := range slices.Chunk(shapes, 7) {
			orders[[7]shape(bag)] = true
			equal(t, "one of each", slices.Equal(slices.Sorted(slices.Values(bag)), allShapes), true)
		}
	}
	equal(t, "the bags are shuffled", len(orders) > 90, true)
}

func TestTheFivePreviewsComeTrue(t *testing.T) {
	g := begin(t, engine.Setup{Seed: 3})
	var hues []view.Hue
	var shown [][]view.Picture
	dealt(g, 30, func() {
		hues, shown = append(hues, shapes[g.pose().shape].hue), append(shown, g.look().Right[0].Pictures)
	})
	for i, pictures := range shown[:25] {
		equal(t, "previews", len(pictures), 5)
		for ahead, picture := range pictures {
			equal(t, "preview", picture.Tiles[0].Hue, hues[i+1+ahead])
		}
	}
}

func TestHold(t *testing.T) {
	g := arranged(t, shapeT)
	entering, next := g.pose(), (*engine.The(g.w, queue))[0]
	held := func() view.Tile { return g.look().Left[0].Pictures[0].Tiles[0] }

	g.press(engine.Flip, engine.Left, engine.Down, engine.Hold)
	equal(t, "an empty slot gives the next piece", g.pose().shape, next)
	equal(t, "blocks", len(g.look().Tiles), 4)
	equal(t, "held hue", held().Hue, view.Purple)
	equal(t, "held style", held().Style, view.Faint)

	g.press(engine.Hold)
	equal(t, "a second hold is refused", g.pose().shape, next)
	equal(t, "blocked", g.count(engine.Blocked), 1)

	g.press(engine.Drop)
	equal(t, "held style after a lock", held().Style, 0)
	outgoing, coming := g.pose().shape, slices.Clone(*engine.The(g.w, queue))
	g.press(engine.Hold)
	equal(t, "the held piece enters afresh", g.pose(), entering)
	equal(t, "held hue after a swap", held().Hue, shapes[outgoing].hue)
	equal(t, "a swap leaves the queue", slices.Equal(*engine.The(g.w, queue), coming), true)
}
