package sokoban

import (
	"strconv"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/variants/sokoban/internal/board"
	"puyo64/view"
)

func look(w *engine.World, b *view.Board) {
	level := engine.The(w, warehouse)
	b.Frame = view.Map
	b.Columns, b.Rows = level.Board.Columns, level.Board.Rows
	b.Title = level.Title
	if w.Has(shipped) {
		b.Title = b.Language.Translate(level.Title)
	}
	if level.Author != "" {
		b.Title = strings.TrimPrefix(b.Title+" · "+level.Author, " · ")
	}
	b.Tiles = appendScenery(b.Tiles, level.Board)
	drawCrates(w, b)
	drawKeeper(w, b)
	addPanels(w, b)
	if w.Progress().Status == components.Won {
		t := engine.The(w, trail)
		b.Banner.Title = b.Say("Solved!")
		b.Banner.Lines = []string{b.Say("Moves %d · Pushes %d", len(t.lurd), t.pushes)}
	}
}

func drawCrates(w *engine.World, b *view.Board) {
	plan := engine.The(w, warehouse).Board
	for e := range w.Query(crate, components.Position).All() {
		onGoal := e.HasComponent(stored)
		tile := crateTile(placeOf(e), onGoal)
		tile.ID = uint64(e.Entity())
		if !onGoal && plan.Cornered(placeOf(e)) {
			tile.Hue = view.Red
			b.Caption = b.Say("A box is stuck in a corner: undo or restart")
		}
		b.Tiles = append(b.Tiles, tile)
	}
}

func drawKeeper(w *engine.World, b *view.Board) {
	e := w.First(keeper)
	tile := keeperTile(placeOf(e), keeper.GetValue(e))
	tile.ID = uint64(e.Entity())
	b.Tiles = append(b.Tiles, tile)
	b.Focus = tile.At
}

func addPanels(w *engine.World, b *view.Board) {
	t := engine.The(w, trail)
	moves := view.Panel{Role: view.Score, Label: b.Say("Moves"), Value: strconv.Itoa(len(t.lurd))}
	par := engine.The(w, warehouse).Par
	if par > 0 {
		moves.Note = b.Say("par %d", par)
	}
	have, need := w.Count(stored), w.Count(crate)
	b.Right = append(b.Right,
		moves,
		view.Panel{Label: b.Say("Pushes"), Value: strconv.Itoa(t.pushes)},
		view.Panel{Label: b.Say("On goals"), Value: b.Say("%d of %d", have, need), Have: have, Need: need},
	)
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
