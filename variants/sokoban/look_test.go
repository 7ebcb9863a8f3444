package sokoban

import (
	"slices"
	"strings"
	"testing"

	"puyo64/view"
)

func TestOnlyTheInsideHasFloor(t *testing.T) {
	if got := sketch(play(t, "__#####__|###---###|#@-$.-#-#|#########", "")); got != "  #####  |###---###|#@-$.-# #|#########" {
		t.Errorf("got %q", got)
	}
}

func TestTitleAuthorMovesAndPushesAreOnShow(t *testing.T) {
	b := seen(play(t, corridor("@-$-.")+"\nTitle: Hall\nAuthor: Ann\nPar: 3", "rr"))
	got := b.Title
	for _, panel := range b.Right {
		got += ", " + strings.TrimSpace(panel.Label+" "+panel.Value+" "+panel.Note)
	}
	if want := "Hall · Ann, Moves 2 par 3, Pushes 1, On goals 0 of 1"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestALargeBoardKeepsTheKeeperInSight(t *testing.T) {
	b := seen(play(t, "60#|#@$.55-#|57(#58-#|)60#", strings.Repeat("dr", 50)))
	keeper := b.Tiles[len(b.Tiles)-1]
	if b.Frame != view.Map || b.Focus != view.Cell(51, 51) || keeper.At != b.Focus || keeper.Facing != view.Right {
		t.Errorf("frame %v, focus %v, keeper %+v", b.Frame, b.Focus, keeper)
	}
}

func TestACrateShowsWhereItStands(t *testing.T) {
	for moves, want := range map[string]view.Tile{
		"":   {At: view.Cell(2, 1)},
		"r":  {At: view.Cell(3, 1), Style: view.Lit},
		"rr": {At: view.Cell(4, 1), Hue: view.Red},
	} {
		b := seen(play(t, "######|#@$.-#|#-$.-#|######", moves))
		got := b.Tiles[slices.IndexFunc(b.Tiles, func(tile view.Tile) bool { return tile.Shape == view.Crate && tile.At == want.At })]
		if got.ID == 0 || got.Style != want.Style || got.Hue != want.Hue || (b.Caption != "") != (want.Hue == view.Red) {
			t.Errorf("after %q: got %+v under %q", moves, got, b.Caption)
		}
	}
}
