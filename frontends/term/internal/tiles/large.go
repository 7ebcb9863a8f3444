package tiles

import (
	"image"
	"math"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// digitRows is the least height of a cell that has room for large digits.
const digitRows = 4

// large draws a tile of a well. A number is a square with a lip, an operator has no corners, and a
// dead block is hatched, so that they differ without colours.
func (s Sheet) large(t view.Tile) {
	place := s.Place(t.At)
	color := s.face(t)
	switch {
	case isComingJunk(t):
		s.Center(s.labelRow(place), "▼!▼", canvas.Bold(s.Ink(view.Red)))
	case t.Shape == view.Dead:
		s.stone(place, t)
	case t.Shape == view.Wall:
		s.wall(place)
	case s.PlainBorders || s.Pitch.Y == 1:
		s.flat(place, t, color)
	case isRound(t) && s.Pitch.Y < digitRows:
		s.sign(s.body(place), t.Label, color)
		s.label(place, t)
	case isRound(t):
		s.disc(s.body(place), color)
		s.label(place, t)
	default:
		s.square(s.body(place), color)
		s.label(place, t)
		s.note(place, t.Note, color)
	}
}

func isRound(t view.Tile) bool { return t.Shape == view.Operator || t.Shape == view.Bomb }

// body returns the pixels of a tile, the last row of which is its lip. Two rows cannot have
// a label in their middle, so such a tile reaches half a row into the next.
func (s Sheet) body(place image.Rectangle) image.Rectangle {
	top := 1
	if s.Pitch.Y == digitRows {
		top = 0 // large digits need the room
	}
	bottom := max(2*s.Pitch.Y, 5)
	return canvas.Box(place.Min.X, 2*place.Min.Y+top, place.Dx(), bottom-top)
}

func pixelRow(body image.Rectangle, y int) image.Rectangle {
	return canvas.Box(body.Min.X, body.Min.Y+y, body.Dx(), 1)
}

func (s Sheet) square(body image.Rectangle, color canvas.Color) {
	s.Pixels(body, color)
	s.Pixels(pixelRow(body, body.Dy()-1), color.Shade(30))
}

func (s Sheet) disc(body image.Rectangle, color canvas.Color) {
	radius := float64(body.Dx()) / 2
	for y := range body.Dy() {
		height := float64(2*y+1)/float64(body.Dy()) - 1 // from -1 at the top to 1 at the bottom
		inset := int(math.Round(radius * (1 - math.Sqrt(1-height*height))))
		if y == body.Dy()-1 {
			color = color.Toward(s.OnTile, 25)
		}
		s.Pixels(canvas.Box(body.Min.X+inset, body.Min.Y+y, body.Dx()-2*inset, 1), color)
	}
}

// sign draws an operator that is too small to be a disc, which would look like a plus. It takes the
// outline of its own sign instead, or of a dome.
func (s Sheet) sign(body image.Rectangle, label string, color canvas.Color) {
	lip := color.Toward(s.OnTile, 25)
	top := pixelRow(body, 0)
	bottom := pixelRow(body, body.Dy()-1)
	middle := image.Rect(body.Min.X, top.Max.Y, body.Max.X, bottom.Min.Y)
	s.Pixels(middle, color)
	switch label {
	case "+":
		s.Pixels(withoutEnds(top), color)
		s.Pixels(withoutEnds(bottom), lip)
	case "−":
		if middle.Dy() > 2 {
			s.Pixels(pixelRow(middle, 2), lip)
		}
	case "×":
		s.endPixels(top, color)
		s.endPixels(bottom, lip)
	default:
		s.Pixels(withoutEnds(top), color)
		s.Pixels(bottom, lip)
	}
}

func withoutEnds(row image.Rectangle) image.Rectangle {
	return canvas.Box(row.Min.X+1, row.Min.Y, row.Dx()-2, 1)
}

func (s Sheet) endPixels(row image.Rectangle, color canvas.Color) {
	s.Pixels(canvas.Box(row.Min.X, row.Min.Y, 1, 1), color)
	s.Pixels(canvas.Box(row.Max.X-1, row.Min.Y, 1, 1), color)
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
	s.Center(s.labelRow(place), "*", canvas.Bold(s.Face(view.Plain)))
}

// wall joins the walls above and below it, and is fainter than any piece.
func (s Sheet) wall(place image.Rectangle) {
	s.Repeat(place, '░', canvas.Plain(s.Line))
}

// flat draws a tile without pixels, in whole characters.
func (s Sheet) flat(place image.Rectangle, t view.Tile, color canvas.Color) {
	ink := canvas.Plain(s.OnTile)
	if isRound(t) {
		row := s.labelRow(place)
		row.Max.X -= 1 - row.Dx()%2 // an odd width has a middle
		s.Fill(row, color)
		s.ends(row, '(', ')', ink)
		s.Center(row, s.labelOf(t, 1), canvas.Bold(s.OnTile))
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
