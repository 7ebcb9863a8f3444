package classic

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// Appearance gives a block the shape, hue and label of this tile, whatever it counts as.
var Appearance = donburi.NewComponentType[view.Tile]()

// Tile returns the picture of a cell that is not empty.
func Tile(laws rules.Laws, cell rules.Cell, at view.Point) view.Tile {
	switch cell {
	case rules.Plus:
		return view.Tile{At: at, Shape: view.Operator, Label: "+"}
	case rules.Minus:
		return view.Tile{At: at, Shape: view.Operator, Hue: view.Pink, Label: "−"}
	case rules.Dead:
		return view.Tile{At: at, Shape: view.Dead}
	}
	return numberTile(laws, int(cell), at)
}

// Picture returns a board's bottom rows and left columns, as far as its blocks reach.
func Picture(board *rules.Board) view.Picture {
	laws := board.Laws()
	picture := view.Picture{Columns: 1, Rows: max(len(board.Lines()), 1)}
	for row := range picture.Rows {
		for column := range laws.Columns {
			if cell := board.At(column, laws.Rows-picture.Rows+row); cell != rules.Empty {
				picture.Tiles = append(picture.Tiles, Tile(laws, cell, view.Cell(column, row)))
				picture.Columns = max(picture.Columns, column+1)
			}
		}
	}
	return picture
}

func blockTile(laws rules.Laws, block *donburi.Entry) view.Tile {
	var tile view.Tile
	switch {
	case block.HasComponent(Appearance):
		tile = *Appearance.Get(block)
	case block.HasComponent(components.Value): // as a cell, a fresh result of 0 would be empty
		tile = numberTile(laws, *components.Value.Get(block), view.Point{})
	default:
		tile = Tile(laws, systems.CellOf(block), view.Point{})
	}
	tile.ID, tile.At = uint64(block.Entity()), view.At(*components.Position.Get(block))
	if block.HasComponent(components.Controlled) {
		tile.Style |= view.Active
	}
	if block.HasComponent(components.Fresh) {
		tile.Style |= view.Lit
	}
	return tile
}

func numberTile(laws rules.Laws, value int, at view.Point) view.Tile {
	tile := view.Tile{At: at, Shape: view.Number, Hue: hueOf(value, laws.Target), Label: strconv.Itoa(value)}
	switch need := laws.Target - value; {
	case need < 0 && !laws.OverDies:
		tile.Note = "−" + strconv.Itoa(-need)
	case need > 0 && need <= laws.Target/2:
		tile.Note = "+" + strconv.Itoa(need)
	}
	return tile
}

// hueOf warms as a value doubles toward the target.
func hueOf(value, target int) view.Hue {
	switch {
	case value == 0:
		return view.Grey
	case value > target:
		return view.Purple
	case value == target:
		return view.Gold
	case value*2 >= target:
		return view.Red
	case value*4 >= target:
		return view.Orange
	case value*8 >= target:
		return view.Green
	case value*16 >= target:
		return view.Cyan
	}
	return view.Blue
}
