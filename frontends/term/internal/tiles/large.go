package tiles

import (
	"image"
	"math"
	"strconv"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// large draws a tile of a well. A number is a square with a lip, an operator a disc, and a
// dead block is hatched, so that they differ without colours.
func (s Sheet) large(t view.Tile) {
	place, color := s.Place(t.At), s.face(t)
	switch {
	case t.Shape == view.Dead && t.Style&view.Faint != 0: // junk that is yet to fall
		s.Center(s.middle(place), "▼!▼", canvas.Bold(s.Ink(view.Red)))
	case t.Shape == view.Dead:
		s.stone(place, t)
	case s.ASCII || s.Pitch.Y == 1:
		s.flat(place, t, color)
	case round(t):
		s.disc(s.front(place).Add(image.Pt(0, min(s.Pitch.Y-2, 1))), color.Shade(30))
		s.disc(s.front(place), color)
		s.label(place, t)
	default:
		s.square(place, color)
		s.label(place, t)
		s.note(place, t.Note, color)
	}
}

func round(t view.Tile) bool { return t.Shape == view.Operator || t.Shape == view.Bomb }

// front returns the pixels of a tile's face. Two rows cannot have a label in their middle,
// so such a tile reaches half a row into the next.
func (s Sheet) front(place image.Rectangle) image.Rectangle {
	top, bottom := 1, 2*s.Pitch.Y-1
	switch s.Pitch.Y {
	case 2:
		bottom = 5
	case 4:
		top = 0 // large digits need the room
	}
	return canvas.Box(place.Min.X, 2*place.Min.Y+top, place.Dx(), bottom-top)
}

func (s Sheet) square(place image.Rectangle, color canvas.Color) {
	front := s.front(place)
	s.Pixels(front, color)
	s.Pixels(canvas.Box(front.Min.X, 2*place.Min.Y+max(2*s.Pitch.Y-1, 4), front.Dx(), 1), color.Shade(30))
}

func (s Sheet) disc(r image.Rectangle, color canvas.Color) {
	for y := range r.Dy() {
		height := float64(2*y+1)/float64(r.Dy()) - 1
		inset := int(math.Round(float64(r.Dx()) / 2 * (1 - math.Sqrt(1-height*height))))
		s.Pixels(canvas.Box(r.Min.X+inset, r.Min.Y+y, r.Dx()-2*inset, 1), color)
	}
}

func (s Sheet) stone(place image.Rectangle, t view.Tile) {
	color := s.face(t).Shade(55)
	hatched := place
	if s.Pitch.Y > 1 {
		hatched.Min.Y++
		s.square(place, color)
	}
	s.Fill(hatched, color)
	s.Repeat(hatched, '░', canvas.Plain(s.Face(view.Grey)))
	s.Center(s.middle(place), "×", canvas.Bold(s.Face(view.Plain)))
}

// flat draws a tile without pixels, in whole characters.
func (s Sheet) flat(place image.Rectangle, t view.Tile, color canvas.Color) {
	ink, middle := canvas.Plain(s.OnTile), s.middle(place)
	if round(t) {
		s.Fill(middle, color)
		s.ends(middle, '(', ')', ink)
		s.label(place, t)
		return
	}
	s.Fill(place, color)
	if s.Pitch.Y > 2 {
		s.Frame(place, canvas.Round, ink)
	} else if s.Pitch.Y == 2 {
		s.Repeat(canvas.Box(place.Min.X, place.Min.Y, place.Dx(), 1), '─', ink)
	}
	s.label(place, t)
	s.note(place, t.Note, color)
}

func (s Sheet) ends(row image.Rectangle, left, right rune, ink canvas.Ink) {
	s.Put(row.Min.X, row.Min.Y, left, ink)
	s.Put(row.Max.X-1, row.Min.Y, right, ink)
}

// middle returns the row of a tile that bears its label.
func (s Sheet) middle(place image.Rectangle) image.Rectangle {
	return canvas.Box(place.Min.X, place.Min.Y+s.Pitch.Y/2, place.Dx(), 1)
}

func (s Sheet) label(place image.Rectangle, t view.Tile) {
	text := s.labelOf(t, place.Dx())
	if s.Pitch.Y < 4 || !s.Digits(s.front(place).Inset(1), text, s.OnTile) {
		s.Center(s.middle(place), text, canvas.Bold(s.OnTile))
	}
}

// labelOf returns what a tile says in so many columns: thousands or millions if digits are too many.
func (s Sheet) labelOf(t view.Tile, width int) string {
	if t.Label == "" {
		return s.spell(glyphOf(t))
	}
	label := t.Label
	number, err := strconv.Atoi(label)
	for _, unit := range "kMG" {
		if err == nil && len(label) > width && number >= 1000 {
			number /= 1000
			label = strconv.Itoa(number) + string(unit)
		}
	}
	return label
}

func (s Sheet) note(place image.Rectangle, note string, color canvas.Color) {
	if note == "" || s.Pitch.Y < 3 || s.Width(note) > place.Dx() {
		return
	}
	foot := canvas.Box(place.Min.X, place.Max.Y-1, place.Dx(), 1)
	s.Fill(foot, color.Toward(s.OnTile, 22))
	s.Center(foot, note, canvas.Plain(s.OnTile))
}
