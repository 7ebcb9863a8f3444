package catalog

import (
	"strconv"
	"strings"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/view"
)

// emblems picture the modes in the menu.
var emblems = map[string]engine.Emblem{
	"classic":   emblem(view.Gold, ". 64 .", "32 + 32"),
	"learn":     emblem(view.Green, "4 + 60"),
	"practice":  emblem(view.Blue, "7 × ?"),
	"puzzle":    emblem(view.Purple, ". . 8", "56 + ?"),
	"climb":     emblem(view.Orange, ". . 64", "10 24 36"),
	"daily":     emblem(view.Cyan, "16 + 48"),
	"versus":    emblem(view.Red, "64 * *"),
	"endless":   emblem(view.Blue, "16 . +", "* 48 *"),
	"zen":       emblem(view.Green, "8 + 8"),
	"sprint":    emblem(view.Orange, "64 × 10"),
	"cascade":   emblem(view.Cyan, ". + 56", "4 + 4"),
	"tetromino": emblem(view.Purple, "I . . . . O O", "I . T . . O O", "I T T T . L L"),
	"sokoban":   emblem(view.Orange, "# # # # # #", "# @ $ . o #", "# # # # # #"),
	"chase":     emblem(view.Pink, "= = = = = =", "M . R , , G", "= = = = = ="),
}

// emblemTiles are the tiles that an emblem's rows name, but for numbers.
var emblemTiles = map[string]view.Tile{
	"+": {Shape: view.Operator, Label: "+"}, "×": {Shape: view.Operator, Label: "×"}, "*": {Shape: view.Dead},
	"?": {Shape: view.Number, Hue: view.Purple, Label: "?"}, "64": {Shape: view.Number, Hue: view.Gold, Label: "64"},

	"I": {Shape: view.Block, Hue: view.Cyan}, "T": {Shape: view.Block, Hue: view.Purple},
	"O": {Shape: view.Block, Hue: view.Yellow}, "L": {Shape: view.Block, Hue: view.Orange},

	"#": {Shape: view.Wall}, "@": {Shape: view.Walker, Facing: view.Right}, "$": {Shape: view.Crate},
	"o": {Shape: view.Goal},

	"=": {Shape: view.Barrier}, "M": {Shape: view.Monster, Facing: view.Right}, ",": {Shape: view.Dot},
	"R": {Shape: view.Runner, Facing: view.Right}, "G": {Shape: view.Gem},
}

// emblem reads rows of words, in which "." is an empty cell.
func emblem(hue view.Hue, rows ...string) engine.Emblem {
	picture := view.Picture{Columns: len(strings.Fields(rows[0])), Rows: len(rows)}
	for row, words := range rows {
		for column, word := range strings.Fields(words) {
			if word == "." {
				continue
			}
			tile, named := emblemTiles[word]
			if !named {
				number, _ := strconv.Atoi(word)
				tile = classic.Tile(rules.Classic().Laws, rules.Cell(number), view.Point{})
			}
			tile.At = view.Cell(column, row)
			tile.Note = ""
			picture.Tiles = append(picture.Tiles, tile)
		}
	}
	return engine.Emblem{Hue: hue, Picture: picture}
}
