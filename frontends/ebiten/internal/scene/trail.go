package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/motion"
	"puyo64/frontends/internal/menugrid"
	"puyo64/view"
)

// The measures of a stop on a trail.
const (
	stopHeight  = 76
	stopCaption = 20 // below it, for its stars or its name
	lowestFace  = 76
	tallestFace = 140
)

// stopBoxes winds a trail down a room, from the left and then from the right.
func stopBoxes(stops []view.Item, room rect) (boxes []rect) {
	columns, height := menugrid.StopsAbreast(len(stops)), float64(stopHeight)
	if stops[0].HasImage() {
		if room.H > room.W*0.55 {
			columns = 3
		}
		rows := (len(stops) + columns - 1) / columns
		height = clamp(room.H/float64(rows), lowestFace, tallestFace)
	}
	for i := range stops {
		column, row := menugrid.Wind(i, columns)
		line := rect{Y: room.Y + float64(row)*height, W: room.W, H: height}
		boxes = append(boxes, line.Cell(column, columns, 1, 0))
	}
	return boxes
}

// markerOf returns the square in a stop's box that its number or its face fills.
func markerOf(box rect) rect {
	box.CutBottom(stopCaption)
	side := min(box.W*0.76, box.H-gap)
	return box.Centered(side, side).Moved(0, 2)
}

// trail joins a stop to the next with stepping stones, which are bright once it is done.
// From one line to the next they bend outward, round the stop's caption.
func (s *Scene) trail(from, to, window rect, item view.Item) {
	const stride, stone = 11, 5
	color := s.Theme.Rim
	if item.Done {
		color = s.Theme.Accent
	}
	x0, y0 := markerOf(from).Middle()
	x1, y1 := markerOf(to).Middle()
	bend := 0.0
	if from.Y != to.Y {
		middle, _ := window.Middle()
		bend = math.Copysign(min(from.W/2-stone, markerOf(from).W*0.85), x0-middle)
	}
	count := int((math.Hypot(x1-x0, y1-y0) + math.Abs(bend)) / stride)
	for i := 1; i < count; i++ {
		sin, cos := math.Sincos(math.Pi * float64(i) / float64(count))
		x, y := x0+(x1-x0)*float64(i)/float64(count)+bend*sin, y0+(y1-y0)*(1-cos)/2
		if !markerOf(from).Contains(x, y) && !markerOf(to).Contains(x, y) {
			s.Symbol(art.Disc, rect{X: x, Y: y}, stone, color)
		}
	}
}

// stop is a numbered block over its stars, or an image over its name. A block is faint until it is due or done.
func (s *Scene) stop(box rect, item view.Item, selected bool) {
	marker := markerOf(box)
	caption := box.CutBottom(stopCaption).Inset(gap, 0)
	if selected {
		s.Symbol(art.Glow, marker, marker.W*1.7, s.Theme.Accent.Fade(0.2+0.2*s.pulse(70)))
		s.Outline(marker.Inset(-4, -4), marker.W*0.27, 3, s.Theme.Accent)
	}
	if item.HasImage() {
		s.portrayal(marker, item)
		number := rect{X: marker.X + 1, Y: marker.Y, W: 20, H: 16}
		s.Label(number, item.Short, style{Size: 12, Heavy: true, Color: s.Theme.Dim})
		s.Label(caption.Moved(0, 2), item.Label, style{Size: 14, Heavy: true, Color: s.Theme.Text, Align: canvas.Center})
	} else {
		block := view.Tile{Shape: view.Number, Hue: item.Hue, Label: item.Short}
		if !item.Done && !item.Due {
			block.Style = view.Faint
		}
		s.tile(marker, block, motion.Pose{Size: 1})
		s.stars(caption.Moved(0, 1), item.Stars, 14, s.Theme.Emphasis, s.Theme.Dim.Fade(0.5))
	}
	if item.Done && item.Stars.Of == 0 {
		badge := rect{X: marker.Right() - 6, Y: marker.Bottom() - 8}
		s.Symbol(art.Disc, badge, 22, s.Theme.Hue(view.Green))
		s.Symbol(art.Check, badge, 14, art.Ink)
	}
}
