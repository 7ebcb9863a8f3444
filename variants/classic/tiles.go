package classic

import (
	"strconv"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// Appearance gives an entity the shape, hue and label of this tile, whatever it counts as.
var Appearance = donburi.NewComponentType[view.Tile]().SetName("Appearance")

// Tile returns the picture of a cell that is not empty.
func Tile(laws rules.Laws, cell rules.Cell, at view.Point) view.Tile {
	switch {
	case cell == rules.Dead:
		return view.Tile{At: at, Shape: view.Dead}
	case cell.IsOperator():
		operator, _ := laws.Operator(cell)
		return view.Tile{At: at, Shape: view.Operator, Hue: operatorHue(cell), Label: operator.String()}
	}
	return numberTile(laws, int(cell), at)
}

// Picture returns a board's bottom rows and left columns, as far as its blocks reach.
func Picture(board *rules.Board) view.Picture {
	laws := board.Laws()
	picture := view.Picture{Columns: 1, Rows: max(len(board.Lines()), 1)}
	for row := range picture.Rows {
		for column := range laws.Columns {
			cell := board.At(column, laws.Rows-picture.Rows+row)
			if cell != rules.Empty {
				picture.Tiles = append(picture.Tiles, Tile(laws, cell, view.Cell(column, row)))
				picture.Columns = max(picture.Columns, column+1)
			}
		}
	}
	return picture
}

// DealPicture returns the picture of a pair that is yet to appear, with the kinds of block that it has.
func DealPicture(laws rules.Laws, deal components.Deal) view.Picture {
	pair := systems.UsualPairIn(deal)
	return view.Picture{Columns: 2, Rows: 1, Tiles: []view.Tile{
		systems.KindIn(deal, systems.NumberHalf).Dress(Tile(laws, pair.Number, view.Cell(0, 0))),
		systems.KindIn(deal, systems.OperatorHalf).Dress(Tile(laws, pair.Operator, view.Cell(1, 0))),
	}}
}

// blockTile returns the picture of an entity at a place, as a ghost or a hint shows it: with no
// ID or note, and no style but frost.
func blockTile(laws rules.Laws, block *donburi.Entry, at view.Point) view.Tile {
	tile := appearanceOf(laws, block)
	tile.ID, tile.Note = 0, ""
	tile.Style &= view.Frozen
	tile.At = at
	return tile
}

// liveTile returns the picture of an entity where it is.
func liveTile(laws rules.Laws, entity *donburi.Entry) view.Tile {
	tile := appearanceOf(laws, entity)
	tile.ID = uint64(entity.Entity())
	tile.At = view.At(*components.Position.Get(entity))
	if entity.HasComponent(components.Controlled) {
		tile.Style |= view.Active
	}
	if entity.HasComponent(components.Fresh) {
		tile.Style |= view.Lit
	}
	return tile
}

func appearanceOf(laws rules.Laws, entity *donburi.Entry) view.Tile {
	if entity.HasComponent(Appearance) {
		return *Appearance.Get(entity)
	}
	return systems.KindOf(entity).Dress(usualTile(laws, entity))
}

// usualTile returns the picture of what a block holds, whether or not that joins runs now.
func usualTile(laws rules.Laws, entity *donburi.Entry) view.Tile {
	switch {
	case entity.HasComponent(components.NoResult):
		return noResultTile(view.Point{})
	case entity.HasComponent(components.Value): // as a cell, a fresh result of 0 would be dead already
		return numberTile(laws, *components.Value.Get(entity), view.Point{})
	case entity.HasComponent(components.Operator):
		return Tile(laws, rules.OperatorCell(components.Operator.Get(entity).String()[0]), view.Point{})
	}
	return Tile(laws, rules.Dead, view.Point{})
}

func noResultTile(at view.Point) view.Tile {
	return view.Tile{At: at, Shape: view.Number, Hue: view.Grey, Label: "?"}
}

// numberTile notes what a number still needs, once it is halfway to the target or past it.
func numberTile(laws rules.Laws, value int, at view.Point) view.Tile {
	tile := view.Tile{At: at, Shape: view.Number, Hue: numberHue(value, laws.Target), Label: rules.Numeral(value)}
	need := laws.Target - value
	switch {
	case need < 0 && !laws.OverDies:
		tile.Note = rules.Numeral(need)
	case need > 0 && need <= laws.Target/2:
		tile.Note = "+" + strconv.Itoa(need)
	}
	return tile
}

// numberHue warms as a value doubles toward the target.
func numberHue(value, target int) view.Hue {
	switch {
	case value <= 0:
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

func operatorHue(operator rules.Cell) view.Hue {
	switch operator {
	case rules.Plus:
		return view.Plain
	case rules.Minus:
		return view.Pink
	case rules.Times:
		return view.Yellow
	case rules.Divide:
		return view.Cyan
	}
	return view.Purple
}
