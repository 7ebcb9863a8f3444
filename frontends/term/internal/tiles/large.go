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
	case t.Shape == view.Dead && t.Style&view.Faint != 0:
		s.Center(s.middle(place), "▼!▼", canvas.Bold(s.Ink(view.Red)))
	case t.Shape == view.Dead:
		s.stone(place, t)
	case s.ASCII || s.Pitch.Y == 1:
		s.flat(place, t, color)
	case round(t):
		s.disc(s.body(place), color)
		s.label(place, t)
	default:
		s.square(s.body(place), color)
		s.label(place, t)
		s.note(place, t.Note, color)
	}
}

func round(t view.Tile) bool { return t.Shape == view.Operator || t.Shape == view.Bomb }

// body returns the pixels of a tile, the last row of which is its lip. Two rows cannot have
// a label in their middle, so such a tile reaches half a row into the next.
func (s Sheet) body(place image.Rectangle) image.Rectangle {
	top, bottom := 1, max(2*s.Pitch.Y, 5)
	if s.Pitch.Y == 4 {
		top = 0 // large digits need the room
	}
	return canvas.Box(place.Min.X, 2*place.Min.Y+top, place.Dx(), bottom-top)
}

func (s Sheet) square(body image.Rectangle, color canvas.Color) {
	s.Pixels(body, color)
	s.Pixels(canvas.Box(body.Min.X, body.Max.Y-1, body.Dx(), 1), color.Shade(30))
}

func (s Sheet) disc(body image.Rectangle, color canvas.Color) {
	for y := range body.Dy() {
		height := float64(2*y+1)/float64(body.Dy()) - 1
		inset := int(math.Round(float64(body.Dx()) / 2 * (1 - math.Sqrt(1-height*height))))
		if y == body.Dy()-1 {
			color = color.Toward(s.OnTile, 25)
		}
		s.Pixels(canvas.Box(body.Min.X+inset, body.Min.Y+y, body.Dx()-2*inset, 1), color)
	}
}

func (s Sheet) stone(place image.Rectangle, t view.Tile) {
	color := s.face(t).Shade(55)
	hatched := place
	if s.Pitch.Y > 1 {
		hatched.Min.Y++
		s.square(s.body(place), color)
	}
	s.Fill(hatched, color)
	s.Repeat(hatched, '░', canvas.Plain(s.Face(view.Grey)))
	s.Center(s.middle(place), "×", canvas.Bold(s.Face(view.Plain)))
}

// flat draws a tile without pixels, in whole characters.
func (s Sheet) flat(place image.Rectangle, t view.Tile, color canvas.Color) {
	ink, middle := canvas.Plain(s.OnTile), s.middle(place)
	if round(t) {
		middle.Max.X -= 1 - middle.Dx()%2 // an odd width has a middle
		s.Fill(middle, color)
		s.ends(middle, '(', ')', ink)
		s.Center(middle, s.labelOf(t, 1), canvas.Bold(s.OnTile))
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
	text, room := s.labelOf(t, place.Dx()), s.body(place).Inset(1)
	if s.Pitch.Y < 4 || !s.Digits(room, text, s.OnTile) {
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
		if err != nil || len(label) <= max(width, 3) {
			break
		}
		if label = strconv.Itoa(number/1000) + string(unit); number < 1000 {
			return "." + strconv.Itoa(number/100) + string(unit)
		}
		number /= 1000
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
