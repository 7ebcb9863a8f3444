package sokoban

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

func look(w *engine.World, b *view.Board) {
	level, player := engine.The(w, warehouse), w.First(keeper)
	b.Frame, b.Columns, b.Rows = view.Map, level.Board.Columns, level.Board.Rows
	b.Title, b.Focus = level.Title, view.At(placeOf(player))
	if level.Author != "" {
		b.Title = strings.TrimPrefix(b.Title+" · "+level.Author, " · ")
	}
	b.Tiles = appendScenery(b.Tiles, level.Board)
	for e := range w.All(crate) {
		tile := crateTile(placeOf(e), e.HasComponent(stored))
		if !e.HasComponent(stored) && level.Board.Cornered(placeOf(e)) {
			tile.Hue, b.Caption = view.Red, "A box is stuck in a corner: undo or restart"
		}
		b.Tiles = append(b.Tiles, followed(e, tile))
	}
	b.Tiles = append(b.Tiles, followed(player, keeperTile(placeOf(player), keeper.GetValue(player))))
	addFigures(w, b)
}

func addFigures(w *engine.World, b *view.Board) {
	t, par := engine.The(w, trail), engine.The(w, warehouse).Par
	moves := view.Panel{Role: view.Score, Label: "Moves", Value: strconv.Itoa(len(t.lurd))}
	if par > 0 {
		moves.Note = fmt.Sprint("par ", par)
	}
	have, need := w.Count(stored), w.Count(crate)
	b.Right = append(b.Right,
		moves,
		view.Panel{Label: "Pushes", Value: strconv.Itoa(t.pushes)},
		view.Panel{Label: "On goals", Value: fmt.Sprintf("%d of %d", have, need), Have: have, Need: need},
	)
	if w.Progress().Status == components.Won {
		b.Banner = view.Banner{Title: "Solved!", Lines: []string{fmt.Sprintf("Moves %d · Pushes %d", len(t.lurd), t.pushes)}}
	}
}

// appendScenery adds all that never moves. There is floor only where the keeper may come.
func appendScenery(tiles []view.Tile, plan board.Board) []view.Tile {
	for at, cell := range plan.All() {
		if cell.Has(board.Wall) {
			tiles = append(tiles, view.Tile{At: view.At(at), Shape: view.Wall})
		}
		if cell.Has(board.Inside) {
			tiles = append(tiles, view.Tile{At: view.At(at), Shape: view.Floor})
		}
		if cell.Has(board.Goal) {
			tiles = append(tiles, view.Tile{At: view.At(at), Shape: view.Goal})
		}
		if cell.Has(board.Box) && !cell.Has(board.Inside) {
			tiles = append(tiles, crateTile(at, cell.Has(board.Goal)))
		}
	}
	return tiles
}

func crateTile(at board.Place, onGoal bool) view.Tile {
	tile := view.Tile{At: view.At(at), Shape: view.Crate}
	if onGoal {
		tile.Style = view.Lit
	}
	return tile
}

func keeperTile(at board.Place, way heading) view.Tile {
	return view.Tile{At: view.At(at), Shape: view.Walker, Style: view.Active, Facing: facings[way]}
}

func followed(e *donburi.Entry, tile view.Tile) view.Tile {
	tile.ID = uint64(e.Entity())
	return tile
}
