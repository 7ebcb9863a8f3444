package tiles

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// glyph is a shape in one or two characters, and its own colour.
type glyph struct {
	unicode, ascii string
	hue            view.Hue
}

var glyphs = [...]glyph{
	view.Number:  {hue: view.Blue},
	view.Dead:    {"**", "**", view.Grey},
	view.Bomb:    {"¤", "!", view.Red},
	view.Block:   {"[]", "[]", view.Grey},
	view.Wall:    {"██", "##", view.Grey},
	view.Goal:    {"☆", ".", view.Gold},
	view.Crate:   {"●", "$", view.Orange},
	view.Walker:  {"♀", "@", view.Cyan},
	view.Barrier: {"╋", "+", view.Green},
	view.Gate:    {"╌╌", "==", view.Pink},
	view.Dot:     {"·", "'", view.Plain},
	view.Gem:     {"◆", "O", view.Gold},
	view.Prize:   {"♥", "%", view.Red},
	view.Runner:  {"Y", "Y", view.Plain}, // a rabbit's ears and nose
	view.Monster: {"o", "M", view.Red},
}

func glyphOf(t view.Tile) glyph {
	switch {
	case !t.Shape.Known():
		return glyph{}
	case t.Shape == view.Crate && t.Style&view.Lit != 0:
		return glyph{"★", "*", view.Green}
	case isComingJunk(t):
		return glyph{"▼▼", "vv", view.Red}
	case t.Shape == view.Monster && t.Style&view.Faint != 0:
		return glyph{"°°", "\"", view.Grey}
	case t.Shape == view.Monster && t.Style&view.Scared != 0:
		return glyph{"~", "~", view.Blue}
	}
	return glyphs[t.Shape]
}

// isComingJunk reports whether a tile only warns of junk that is yet to fall.
func isComingJunk(t view.Tile) bool { return t.Style&view.Junk != 0 && t.Style&view.Faint != 0 }

func (s Sheet) spell(g glyph) string {
	if s.PlainBorders {
		return g.ascii
	}
	return g.unicode
}

// small draws a tile two characters wide. A lone character has a blank after it, into which
// a terminal may draw it wide.
func (s Sheet) small(t view.Tile) {
	place := s.Place(t.At)
	text := s.labelOf(t, Small.X)
	switch {
	case t.Shape == view.Floor:
		s.Fill(place, s.Floor)
	case t.Shape == view.Number:
		s.Fill(place, s.face(t))
		s.Center(place, text, canvas.Plain(s.OnTile))
	case t.Shape == view.Block:
		s.Fill(place, s.face(t))
		s.write(place, text, canvas.Plain(s.face(t).Shade(22)))
	case t.Shape == view.Wall:
		s.write(place, text, canvas.Plain(s.Line))
	case t.Shape == view.Runner, t.Shape == view.Monster && t.Style&view.Faint == 0:
		s.figure(place.Min, t)
	case t.Shape == view.Dot:
		s.write(place, text, canvas.Plain(s.Ink(hueOf(t))))
	default:
		s.write(place, text, canvas.Bold(s.Ink(hueOf(t))))
	}
}

func (s Sheet) write(place image.Rectangle, text string, ink canvas.Ink) {
	end := s.Text(place.Min.X, place.Min.Y, s.Cut(text, Small.X), ink)
	if end < place.Max.X {
		s.Put(end, place.Min.Y, ' ', ink)
	}
}

// figure draws a body around the first column of a cell, which is the middle of a corridor.
func (s Sheet) figure(at image.Point, t view.Tile) {
	color := s.face(t)
	if !s.PlainBorders {
		left, right := '▐', '▌'
		if t.Shape == view.Monster {
			left, right = '»', '«' // a burr's prickles
		}
		s.ends(canvas.Box(at.X-1, at.Y, 3, 1), left, right, canvas.Bold(color))
	}
	s.Fill(canvas.Box(at.X, at.Y, 1, 1), color)
	s.Text(at.X, at.Y, s.spell(glyphOf(t)), canvas.Bold(s.OnTile))
}
