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
		s.markEnd(row.Min, '>')
		s.markEnd(image.Pt(row.Max.X-1, row.Min.Y), '<')
	}
}

func (s Sheet) markEnd(at image.Point, mark rune) {
	if !unicode.IsDigit(s.At(at).Rune) {
		s.Fill(canvas.Box(at.X, at.Y, 1, 1), s.Accent)
		s.Put(at.X, at.Y, mark, canvas.Bold(s.OnAccent))
	}
}
