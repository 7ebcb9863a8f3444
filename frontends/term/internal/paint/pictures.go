package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// drawPicture draws a picture in the middle of r.
func (p *Painter) drawPicture(r image.Rectangle, picture view.Picture, pitch tiles.Pitch) {
	place := canvas.Centered(pitch.Span(picture.Columns, picture.Rows), r)
	p.sheet(pitch, place.Min).Draw(picture.Tiles...)
}

// drawPanelPictures draws pictures one below another or, where rows are scarce, side by side.
func (p *Painter) drawPanelPictures(r image.Rectangle, pictures []view.Picture, l *boardLayout, s spacing) (rows int) {
	if len(pictures) == 0 {
		return 0
	}
	pitch := panelPitch(pictures, r.Dx(), l, s)
	abreast := 1
	if s == tight {
		widest := max(pitch.Span(stackedSize(pictures).X, 1).X, 1)
		abreast = clamp((r.Dx()+1)/(widest+1), 1, len(pictures))
	}
	gap := 0
	if pitch == tiles.Small {
		gap = 1
	}
	slotWidth := (r.Dx() + 1) / abreast
	for row := range slices.Chunk(pictures, abreast) {
		height := 0
		for i, picture := range row {
			slot := canvas.Box(r.Min.X+i*slotWidth, r.Min.Y+rows, slotWidth-1, picture.Rows*pitch.Y)
			p.drawPicture(slot, picture, pitch)
			height = max(height, slot.Dy())
		}
		rows += height + gap
	}
	if pitch.Y == 2 {
		rows++ // for the lip
	}
	return rows - gap
}

// stackedSize returns the columns and rows of pictures that lie one below another.
func stackedSize(pictures []view.Picture) (size image.Point) {
	for _, picture := range pictures {
		size.X = max(size.X, picture.Columns)
		size.Y += picture.Rows
	}
	return size
}

// panelPitch returns the largest that leaves room for the other panels, and is no larger than the board's.
func panelPitch(pictures []view.Picture, width int, l *boardLayout, s spacing) tiles.Pitch {
	if !slices.ContainsFunc(pictures, tiles.WantsLarge) {
		return tiles.Small
	}
	cells := stackedSize(pictures)
	maxRows := [...]int{roomy: l.frame.Dy() / 2, snug: l.frame.Dy() * 5 / 12, tight: 0}[s]
	for _, pitch := range tiles.Large {
		size := pitch.Span(cells.X, cells.Y)
		if pitch.Y <= l.pitch.Y && size.X <= width && size.Y <= maxRows {
			return pitch
		}
	}
	return tiles.Large[len(tiles.Large)-1]
}

const stepArrowWidth = 5

// drawSteps draws a lesson's pictures from left to right, on a common floor, as large as they go.
func (p *Painter) drawSteps(pictures []view.Picture, area image.Rectangle) {
	pitches := []tiles.Pitch{tiles.Small}
	if slices.ContainsFunc(pictures, tiles.WantsLarge) {
		pitches = slices.Concat(tiles.Large[2:], pitches)
	}
	for _, pitch := range pitches {
		size := stepsSize(pictures, pitch)
		margin := min(pitch.Y-1, 2)
		if size.X <= area.Dx() && size.Y+margin <= area.Dy() {
			p.drawStepsAt(canvas.Centered(size, area), pictures, pitch)
			return
		}
	}
}

func stepsSize(pictures []view.Picture, pitch tiles.Pitch) image.Point {
	size := image.Pt(-stepArrowWidth, 0)
	for _, picture := range pictures {
		span := pitch.Span(picture.Columns, picture.Rows)
		size.X += stepArrowWidth + span.X
		size.Y = max(size.Y, span.Y)
	}
	return size
}

func (p *Painter) drawStepsAt(strip image.Rectangle, pictures []view.Picture, pitch tiles.Pitch) {
	x := strip.Min.X
	for i, picture := range pictures {
		if i > 0 {
			p.Center(canvas.Box(x, strip.Max.Y-(pitch.Y+1)/2, stepArrowWidth, 1), "→", canvas.Bold(p.Accent))
			x += stepArrowWidth
		}
		span := pitch.Span(picture.Columns, picture.Rows)
		p.drawPicture(canvas.Box(x, strip.Max.Y-span.Y, span.X, span.Y), picture, pitch)
		x += span.X
	}
}
