package tiles

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

// Ghost outlines where a tile would land.
func (s Sheet) Ghost(t view.Tile) {
	ends := [2]rune{'[', ']'}
	if s.Pitch == Small {
		ends = [2]rune{':', ':'} // brackets are a block there
	}
	s.outline(t, canvas.Round, ends, canvas.Plain(s.Ink(hueOf(t)).Toward(s.Well, 25)))
}

// Hint points out a suggested place for a tile.
func (s Sheet) Hint(t view.Tile) {
	s.outline(t, canvas.Double, [2]rune{'>', '<'}, canvas.Bold(s.Accent))
}

func (s Sheet) outline(t view.Tile, border canvas.Border, ends [2]rune, ink canvas.Ink) {
	place := s.Place(t.At)
	if s.Pitch.Y > 2 {
		s.Frame(place, border, ink)
	} else {
		s.ends(s.labelRow(place), ends[0], ends[1], ink)
	}
	if s.Pitch != Small && t.Label != "" {
		s.Center(s.labelRow(place), s.labelOf(t, place.Dx()), ink)
	}
}

// Doomed puts a cross at the edge of a block that a drop would blow away.
func (s Sheet) Doomed(at view.Point) {
	place := s.Place(at)
	edge := canvas.Box(place.Max.X-1, s.labelRow(place).Min.Y, 1, 1)
	s.Fill(edge, s.Face(view.Red))
	s.Put(edge.Min.X, edge.Min.Y, '╳', canvas.Bold(s.OnTile))
}

// Verdict tags the cell where a result would form with its value and its mark.
func (s Sheet) Verdict(result view.Tile, mark view.Mark) {
	if mark == view.NoResult || s.Pitch.Y < 2 {
		return
	}
	hue, sign := theme.Mark(mark)
	if sign == "" {
		sign = "="
	}
	place := s.Place(result.At)
	tag := sign
	if mark != view.Zero { // whose sign is the dead block that it would be
		tag += s.labelOf(result, place.Dx()-1)
	}
	row := canvas.Box(place.Min.X, place.Min.Y, place.Dx(), 1)
	if s.Pitch.Y == digitRows { // whose digits begin in its first row
		row = row.Add(image.Pt(0, 3))
	}
	if mark == view.Under {
		s.Fill(row, s.Card)
		s.Center(row, tag, canvas.Bold(s.Strong))
		return
	}
	s.Fill(row, s.Face(hue))
	s.Center(row, tag, canvas.Bold(s.OnTile))
}
