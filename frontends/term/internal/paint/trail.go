package paint

import (
	"image"

	"puyo64/frontends/internal/menugrid"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// The measures of a stop on a trail.
const (
	stopWidth = 5 // of its block
	stopRows  = 3
)

// markerOf returns the part of a stop's box that its block or its face fills.
func markerOf(box image.Rectangle, item view.Item) image.Rectangle {
	if item.HasImage() {
		return narrowed(rowsOf(box, 0, faceSize.Y), faceSize.X)
	}
	return narrowed(box, stopWidth)
}

// stopBoxes winds a trail down from a line, from the left and then from the right.
func stopBoxes(stops []view.Item, line image.Rectangle) (boxes []image.Rectangle) {
	least := image.Pt(stopWidth+2, stopRows)
	if stops[0].HasImage() {
		least = faceSize.Add(image.Pt(3, 2))
	}
	columns := clamp(line.Dx()/least.X, 1, menugrid.StopsAbreast(len(stops)))
	width := line.Dx() / columns
	for i := range stops {
		column, row := menugrid.Wind(i, columns)
		boxes = append(boxes, canvas.Box(column*width, line.Min.Y+row*least.Y, width, least.Y))
	}
	return boxes
}

// drawTrail joins a stop to the next, brightly once it is done. It bends round the outer side of a line's last stop.
func (p *Painter) drawTrail(from, to image.Rectangle, item view.Item, isLeftmost bool) {
	ink := canvas.Plain(p.Line)
	if item.Done {
		ink.Fg = p.Accent
	}
	here, there := markerOf(from, item), markerOf(to, item)
	y := here.Min.Y + here.Dy()/2
	if from.Min.Y == to.Min.Y {
		p.Repeat(image.Rect(min(here.Max.X, there.Max.X), y, max(here.Min.X, there.Min.X), y+1), '─', ink)
		return
	}
	x, top, bottom := here.Max.X+1, '╮', '╯'
	if isLeftmost {
		x, top, bottom = here.Min.X-1, '╭', '╰'
	}
	p.Repeat(canvas.Box(x, y, 1, from.Dy()), '│', ink)
	p.Put(x, y, top, ink)
	p.Put(x, y+from.Dy(), bottom, ink)
}

// drawStop draws a numbered block over its stars, or an image over its name. A block is dark until it is due or done.
func (p *Painter) drawStop(box image.Rectangle, item view.Item, selected bool) {
	marker := markerOf(box, item)
	if item.HasImage() {
		p.drawPortrayal(marker.Inset(-1).Intersect(rowsOf(box, 0, marker.Dy())), item)
		name := item.Label
		if item.Done {
			name += " ★"
		}
		p.drawName(narrowed(rowOf(box, marker.Dy()), max(marker.Dx(), p.Width(name)+2)), name, selected)
		return
	}
	fill, ink := p.Card, canvas.Bold(p.Dim)
	if item.Done || item.Due {
		fill, ink = p.Face(item.Hue), canvas.Bold(p.OnTile)
	}
	p.Pixels(canvas.Box(marker.Min.X, 2*marker.Min.Y+1, marker.Dx(), 1), fill)
	p.Fill(rowOf(marker, 1), fill)
	p.Center(rowOf(marker, 1), item.Short, ink)
	p.Fill(rowOf(marker, 2), p.Card)
	rating := stars(item.Stars, "")
	if item.Done && rating == "" {
		rating = "★"
	}
	starInk := canvas.Plain(p.Line)
	if item.Done {
		starInk.Fg = p.Ink(view.Gold)
	}
	p.Center(rowOf(marker, 2), rating, starInk)
	if selected {
		p.Put(marker.Min.X-1, marker.Min.Y+1, '►', canvas.Bold(p.Accent))
		p.Put(marker.Max.X, marker.Min.Y+1, '◄', canvas.Bold(p.Accent))
	}
}
