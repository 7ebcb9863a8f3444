package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const narrowestSwitch = 18

// switchBoxes puts so many switches in columns, from the top of a line on. Airy ones have a blank row below.
func switchBoxes(count int, line image.Rectangle, airy bool) (boxes []image.Rectangle) {
	columns, height := max(line.Dx()/narrowestSwitch, 1), 1
	if airy {
		height = 2
	}
	width := line.Dx() / columns
	for i := range count {
		boxes = append(boxes, canvas.Box(i%columns*width, line.Min.Y+i/columns*height, width, height))
	}
	return boxes
}

// drawSwitch draws a tick box, a picture and a label. The box tells the state without colour.
func (p *Painter) drawSwitch(box image.Rectangle, item view.Item, selected bool) {
	row := rowOf(box, 0)
	mark, markInk, labelInk := "[ ]", canvas.Plain(p.Line), canvas.Plain(p.Strong)
	if item.On {
		mark, markInk = "[x]", canvas.Bold(p.Ink(view.Green))
		labelInk = markInk
	}
	if selected {
		labelInk = canvas.Bold(p.OnAccent)
		markInk = labelInk
		p.Fill(row, p.Accent)
		p.Put(row.Min.X, row.Min.Y, '►', labelInk)
	}
	x := p.Text(row.Min.X+1, row.Min.Y, mark, markInk) + 1
	picture := canvas.Box(x, row.Min.Y, tiles.Small.X, 1)
	p.Within(picture, func() { p.drawPicture(picture, item.Picture, tiles.Small) })
	x = picture.Max.X + 1
	p.Text(x, row.Min.Y, p.Cut(item.Label, row.Max.X-x), labelInk)
}
