package tiles

import (
	"image"
	"slices"
	"unicode"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// MarkHinted marks the tiles that stand where a hint is, and so hide its outline, as under an
// editor's cursor. A mark that would cover a digit is left out.
func (s Sheet) MarkHinted(hints, tiles []view.Tile) {
	for _, hint := range hints {
		if !slices.ContainsFunc(tiles, func(t view.Tile) bool { return t.At == hint.At }) {
			continue
		}
		row := s.labelRow(s.Place(hint.At))
		for x, mark := range map[int]rune{row.Min.X: '>', row.Max.X - 1: '<'} {
			covered := s.At(image.Pt(x, row.Min.Y)).Rune
			if !unicode.IsDigit(covered) {
				s.Fill(canvas.Box(x, row.Min.Y, 1, 1), s.Accent)
				s.Put(x, row.Min.Y, mark, canvas.Bold(s.OnTile))
			}
		}
	}
}
