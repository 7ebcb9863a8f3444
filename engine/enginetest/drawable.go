package enginetest

import (
	"errors"
	"fmt"
	"slices"

	"puyo64/engine"
	"puyo64/view"
)

// overhang is how many cells a tile may lie outside its board, as a piece does when it enters.
const overhang = 4

func checkBoard(b *view.Board) error {
	if b.Columns < 1 || b.Rows < 1 {
		return errors.New("the look gave the board no size")
	}
	for _, panel := range slices.Concat(b.Left, b.Right) {
		err := checkPictures(panel.Pictures)
		if err != nil {
			return fmt.Errorf("panel %q: %w", panel.Label, err)
		}
	}
	followed := map[uint64]bool{}
	for _, tile := range b.Tiles {
		if tile.ID != 0 && followed[tile.ID] {
			return fmt.Errorf("two tiles have the ID of %+v", tile)
		}
		followed[tile.ID] = true
	}
	return checkTiles(slices.Concat(b.Tiles, b.Ghost.Tiles, b.Hint), b.Columns, b.Rows, overhang)
}

func checkPictures(pictures []view.Picture) error {
	for _, p := range pictures {
		err := checkTiles(p.Tiles, p.Columns, p.Rows, 0)
		if err != nil {
			return err
		}
	}
	return nil
}

func checkTiles(tiles []view.Tile, columns, rows, margin int) error {
	low, high := view.Cell(-margin, -margin), view.Cell(columns-1+margin, rows-1+margin)
	for _, tile := range tiles {
		switch {
		case !tile.Shape.Known() || !tile.Hue.Known():
			return fmt.Errorf("no frontend has the shape or hue of %+v", tile)
		case tile.Label == "" && (tile.Shape == view.Number || tile.Shape == view.Operator):
			return fmt.Errorf("%+v needs a label", tile)
		case tile.At.X < low.X || tile.At.Y < low.Y || tile.At.X > high.X || tile.At.Y > high.Y:
			return fmt.Errorf("%+v is outside its %d by %d cells", tile, columns, rows)
		}
	}
	return nil
}

func checkControls(mode engine.Mode) error {
	all := []engine.Controls{mode.Controls}
	if mode.Duel.Enabled {
		all = append(all, mode.Duel.Controls)
	}
	for _, controls := range all {
		if controls.Name == "" {
			return errors.New("the controls need a Name")
		}
		taken := map[engine.Key]bool{}
		for _, binding := range controls.Bindings {
			if !mode.Untimed && (binding.Action == engine.Undo || binding.Action == engine.Redo) {
				return fmt.Errorf("only an Untimed mode has %v", binding.Action)
			}
			for _, key := range binding.Keys {
				if !key.Bindable() || taken[key] {
					return fmt.Errorf("key %q of %v is no key, or is bound twice", key, binding.Action)
				}
				taken[key] = true
			}
		}
	}
	return nil
}
