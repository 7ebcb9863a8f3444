package engine

import (
	"cmp"

	"puyo64/view"
)

// Emblem is how the menu pictures a mode.
type Emblem struct {
	Hue     view.Hue
	Picture view.Picture // about 3 cells by 2
}

// Rung is one value of an [Option]'s Ladder.
type Rung struct {
	Value  string
	Face   view.Face    // of a rival
	Sprite *view.Sprite // of a place, best in 9 dots by 8; with neither, the rung bears its number
	// Locked keeps players from choosing it until they have won on the rung below. The tools may use it.
	Locked bool
}

// NameOf returns what a player sees for one of the option's values, in English.
func (o Option) NameOf(value string) string { return cmp.Or(o.Names[value], value) }
