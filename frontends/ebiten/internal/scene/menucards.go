package scene

import (
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// The measures of a menu's card.
const (
	narrowestCard = 260 // that lies beside another
	lowestCard    = 86
	mostUpright   = 3 // cards that stand side by side
)

// cardBoxes stands a few cards side by side in a wide room, and otherwise lays them in rows that run on below it.
func cardBoxes(count int, room rect) (boxes []rect) {
	columns := clamp(float64(int(room.W/narrowestCard)), 1, 2)
	tallest := 136.0
	if columns > 1 && count <= mostUpright {
		columns, tallest = float64(count), 270
	}
	abreast := int(columns)
	rows := (count + abreast - 1) / abreast
	height := clamp((room.H+gap)/float64(rows)-gap, lowestCard, tallest)
	room.CutTop(max(room.H-float64(rows)*(height+gap), 0) / 3)
	for i := range count {
		line := rect{Y: room.Y + float64(i/abreast)*(height+gap), W: room.W, H: height}
		boxes = append(boxes, line.Cell(i%abreast, abreast, 1, gap))
	}
	return boxes
}

// describedCard is a picture, a label and a whole sentence. The picture is above the words if the card stands upright.
func (s *Scene) describedCard(r rect, item view.Item, selected bool) {
	r, lift := s.tileGround(r, item.Hue, selected)
	r = r.Inset(gap+2, 5)
	label := style{Size: 18, Heavy: true, Color: s.Theme.Text}
	detail := style{Size: 14, Color: s.Theme.Text.Mix(s.Theme.Dim, 0.5)}
	value := style{Size: 12, Heavy: true, Color: s.Theme.Good, Align: canvas.Right}
	var picture, heading, aside rect
	if r.W < narrowestCard-2*margin && r.H > 130 {
		label.Align, detail.Align, value.Align = canvas.Center, canvas.Center, canvas.Center
		picture = r.CutTop(r.H*0.36).Inset(0, r.H/24)
		heading = r.CutTop(26)
		aside = r.CutBottom(18)
	} else {
		picture = r.CutLeft(clamp(r.H*0.55, 44, 60))
		r.CutLeft(gap + 2)
		r = r.Centered(r.W, min(r.H, 26+s.Height(item.Detail, r.W, detail, 4)))
		heading = r.CutTop(22)
		aside = heading.CutRight(s.Width(item.Value, value) + 1)
	}
	cell := min(picture.W/float64(max(item.Picture.Columns, 1)), picture.H/float64(max(item.Picture.Rows, 1)))
	s.Above(canvas.Floating, func() { s.picture(picture.Moved(0, -lift), item.Picture, cell) })
	s.Label(heading, item.Label, label)
	s.Label(aside, item.Value, value)
	s.Paragraph(r, item.Detail, detail)
}
