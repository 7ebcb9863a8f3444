package tiles

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// sprite draws a variant's own picture in pixels, or its glyph where there are too few.
func (s Sheet) sprite(t view.Tile) {
	place := s.Place(t.At)
	if s.PlainBorders || s.Pitch.Y == 1 {
		if t.Shape == view.Prize && t.Hue == view.Plain { // or else every such picture would be a prize's red
			t.Hue = commonestHue(t.Sprite)
		}
		s.Fill(place, s.face(t))
		s.Center(s.labelRow(place), s.labelOf(t, place.Dx()), canvas.Bold(s.OnTile))
		return
	}
	body := s.body(place)
	width, height := t.Sprite.Size()
	for y := range body.Dy() {
		for x := range body.Dx() {
			// Each pixel shows the dot that is under its middle.
			hue, isSet := t.Sprite.Dot((2*x+1)*width/(2*body.Dx()), (2*y+1)*height/(2*body.Dy()))
			if isSet {
				s.dot(body.Min.Add(image.Pt(x, y)), t, hue)
			}
		}
	}
}

func (s Sheet) dot(at image.Point, t view.Tile, hue view.Hue) {
	if hue != view.Plain {
		t.Hue = hue
	}
	s.Pixels(canvas.Box(at.X, at.Y, 1, 1), s.face(t))
}

// commonestHue returns the hue that most of a sprite's dots have.
func commonestHue(sprite *view.Sprite) (commonest view.Hue) {
	counts := map[view.Hue]int{}
	width, height := sprite.Size()
	for i := range width * height {
		hue, isSet := sprite.Dot(i%width, i/width)
		if isSet {
			counts[hue]++
		}
		if counts[hue] > counts[commonest] {
			commonest = hue
		}
	}
	return commonest
}
