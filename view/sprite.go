package view

import (
	"fmt"
	"slices"
	"strings"
)

// maxSpriteSize is the most dots that a sprite has across, and down.
const maxSpriteSize = 16

// spriteLetters has the letter of each hue, in their order.
const spriteLetters = "#roygcbpkzw"

// Sprite is a variant's own picture, given once and drawn by every frontend in the theme's colours.
// It never changes, so make it once, at package level.
type Sprite struct {
	glyph string
	rows  []string
}

// NewSprite returns a picture made of dots, a character for each:
//
//	.  nothing          r  red       y  yellow    c  cyan    p  purple    z  gold
//	#  the tile's Hue   o  orange    g  green     b  blue    k  pink      w  grey
//
// The glyph is one or two ASCII characters that stand in where there is no room or no colour.
// A terminal has about 6 by 6 dots in a large cell, so keep the picture bold. NewSprite panics on a mistake.
func NewSprite(glyph string, rows ...string) *Sprite {
	unprintable := func(r rune) bool { return r < ' ' || r > '~' }
	if glyph == "" || len(glyph) > 2 || strings.ContainsFunc(glyph, unprintable) {
		panic(fmt.Sprintf("view: %q cannot be a sprite's glyph; give one or two ASCII characters", glyph))
	}
	if len(rows) == 0 || len(rows) > maxSpriteSize {
		panic(fmt.Sprintf("view: a sprite has %d rows; give it 1 to %d", len(rows), maxSpriteSize))
	}
	for _, row := range rows {
		sized := len(row) == len(rows[0]) && row != "" && len(row) <= maxSpriteSize
		if !sized || strings.Trim(row, "."+spriteLetters) != "" {
			panic(fmt.Sprintf("view: %q cannot be a row of this sprite; give each row the same 1 to %d dots from .%s",
				row, maxSpriteSize, spriteLetters))
		}
	}
	return &Sprite{glyph: glyph, rows: slices.Clone(rows)}
}

// Glyph returns the characters that stand in for the picture.
func (s *Sprite) Glyph() string { return s.glyph }

// Size returns how many dots the picture has across and down.
func (s *Sprite) Size() (width, height int) { return len(s.rows[0]), len(s.rows) }

// Dot returns the hue of a dot, and false if it is empty. [Plain] stands for the tile's own hue.
func (s *Sprite) Dot(x, y int) (Hue, bool) {
	i := strings.IndexByte(spriteLetters, s.rows[y][x])
	return Hue(max(i, 0)), i >= 0
}

// String returns the glyph, so that a component which holds a sprite can be printed.
func (s *Sprite) String() string { return s.glyph }

// Immutable lets copies of a world share the sprite.
func (*Sprite) Immutable() {}

// Picture returns a picture of one tile that shows the sprite.
func (s *Sprite) Picture() Picture { return Single(Tile{Shape: Prize, Sprite: s}) }

// Single returns a picture of one tile.
func Single(tile Tile) Picture { return Picture{Columns: 1, Rows: 1, Tiles: []Tile{tile}} }
