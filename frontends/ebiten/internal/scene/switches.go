package scene

import (
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// The measures of a menu's switch, with the space round it.
const (
	narrowestSwitch = 64
	switchesAbreast = 9
	lowestSwitch    = 52
	tallestSwitch   = 84
)

func isSwitch(item view.Item) bool { return item.Form == view.AsSwitch }

// switchBoxes puts so many switches in a grid, from the top of a room on.
func switchBoxes(count int, room rect) (boxes []rect) {
	columns := min(max(int(room.W/narrowestSwitch), 1), switchesAbreast)
	height := clamp(room.W/float64(columns)*0.76, lowestSwitch, tallestSwitch)
	for i := range count {
		line := rect{Y: room.Y + float64(i/columns)*height, W: room.W, H: height}
		boxes = append(boxes, line.Cell(i%columns, columns, 1, 0))
	}
	return boxes
}

// menuSwitch is a picture over a label. One that is on is lit, and bears a tick.
func (s *Scene) menuSwitch(r rect, item view.Item, selected bool) {
	r = r.Inset(2, 2)
	color, ink := s.tileColor(item.Hue), s.Theme.Dim
	if item.On {
		ink = s.Theme.Text
		color = color.Mix(s.Theme.Hue(view.Green), 0.3)
	}
	s.Round(r, radius, color)
	switch {
	case selected:
		s.Outline(r, radius, 3, s.Theme.Accent)
	case item.On:
		s.Outline(r, radius, 2, s.Theme.Hue(view.Green))
	default:
		s.Outline(r, radius, s.edgeWidth(), s.Theme.Edge)
	}
	if item.On {
		tick := rect{X: r.Right() - 10, Y: r.Y + 10}
		s.Symbol(art.Disc, tick, 16, s.Theme.Hue(view.Green))
		s.Symbol(art.Check, tick, 11, art.Ink)
	}
	r = r.Inset(3, 3)
	label := style{Size: clamp(r.W/6, 11, 14), Heavy: item.On, Color: ink, Align: canvas.Center}
	s.Label(r.CutBottom(label.Size+5), item.Label, label)
	s.portrayal(r.Inset(0, 1), item)
}
