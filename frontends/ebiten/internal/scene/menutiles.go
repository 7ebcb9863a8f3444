package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/internal/menugrid"
	"puyo64/view"
)

// The measures of a menu's tile.
const (
	narrowestTile = 100
	lowestTile    = 84
	tallestTile   = 200
)

// tileBoxes fills a room with so many tiles, in the number of rows that shows their pictures largest.
// Where even the lowest do not fit, they run on below it.
func tileBoxes(count int, room rect) (boxes []rect) {
	heightOf := func(rows int) float64 { return (room.H+gap)/float64(rows) - gap }
	best, bestSize := 1, math.Inf(-1)
	for columns := 1; columns <= min(count, int((room.W+gap)/(narrowestTile+gap))); columns++ {
		height := min(heightOf((count+columns-1)/columns), tallestTile)
		size := min(room.W/float64(columns)/1.5, height-40)
		if size > bestSize {
			best, bestSize = columns, size
		}
	}
	lines := menugrid.Lines(count, best)
	line := rect{Y: room.Y, W: room.W, H: clamp(heightOf(len(lines)), lowestTile, tallestTile)}
	for _, tiles := range lines {
		for i := range tiles {
			boxes = append(boxes, line.Cell(i, tiles, 1, gap))
		}
		line.Y += line.H + gap
	}
	return boxes
}

func (s *Scene) tileColor(hue view.Hue) art.Color {
	if s.Theme.Stark || hue == view.Plain {
		return s.Theme.Raised
	}
	return s.Theme.Card.Mix(s.Theme.Raised, 0.7).Mix(s.Theme.Hue(hue), 0.15)
}

// tileGround draws a thick card in a colour. It returns the card's face, and how far a picture on it bobs up.
func (s *Scene) tileGround(r rect, hue view.Hue, selected bool) (face rect, lift float64) {
	const corner, depth = radius + 4, 4
	color := s.tileColor(hue)
	r.CutBottom(depth)
	s.Round(r.Moved(0, depth), corner, color.Mix(art.Ink, 0.35))
	s.Round(r, corner, color)
	if selected {
		s.Outline(r, corner, 3, s.Theme.Accent)
		lift = 3 * (1 - s.pulse(70))
	} else {
		s.Outline(r, corner, s.edgeWidth(), s.Theme.Edge.Mix(s.Theme.Hue(hue), 0.25))
	}
	return r, lift
}

// menuTile is a picture over a label.
func (s *Scene) menuTile(r rect, item view.Item, selected bool) {
	r, lift := s.tileGround(r, item.Hue, selected)
	value := style{Size: 12, Color: s.Theme.Dim, Align: canvas.Center}
	if item.Due {
		value.Heavy, value.Color = true, s.Theme.Emphasis
		s.Symbol(art.Disc, canvas.Around(r.Right()-14, r.Y+14, 0, 0), 10, s.Theme.Accent)
	}
	r = r.Inset(6, 5)
	words := r.CutBottom(clamp(r.H*0.34, 34, 44))
	if item.Value != "" {
		s.Label(words.CutBottom(words.H*0.44), item.Value, value)
	}
	s.Label(words, item.Label, style{Size: clamp(r.H/4, 16, 20), Heavy: true, Color: s.Theme.Text, Align: canvas.Center})
	s.portrayal(r.Inset(gap, r.H/14).Moved(0, 2-lift), item)
}

// portrayal draws an item's face or its picture, as large as fits r.
func (s *Scene) portrayal(r rect, item view.Item) {
	if item.Face.Known() {
		s.face(r, item.Face)
		return
	}
	picture, largest := item.Picture, 44.0
	if len(picture.Tiles) == 1 && picture.Tiles[0].Sprite != nil { // it is a whole picture, and not a block
		largest = tallestTile
	}
	cell := min(r.W/float64(max(picture.Columns, 1)), r.H/float64(max(picture.Rows, 1)), largest)
	if cell >= 1 {
		s.Above(canvas.Floating, func() { s.picture(r, picture, cell) })
	}
}

// face draws a character in the middle of r. It bounces for glee and trembles for worry.
func (s *Scene) face(r rect, face view.Face) {
	size := min(r.W, r.H)
	x, y := r.Middle()
	switch face.Feeling {
	case view.Gleeful:
		y -= size * 0.06 * (1 - s.pulse(26))
	case view.Worried:
		x += size * 0.03 * (1 - s.pulse(8))
	}
	s.Stamp(s.Tile(art.Tile{Size: s.Pixels(size), Face: face}), x, y, art.White)
}
