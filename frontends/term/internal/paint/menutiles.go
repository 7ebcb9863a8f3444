package paint

import (
	"image"
	"slices"

	"puyo64/frontends/internal/menugrid"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// The measures of a menu's tile, with the blank row below it.
const (
	narrowestTile = 13
	tileRows      = 7
	lowTileRows   = 3 // with no picture
	tilesAbreast  = 4
)

// tileBoxes puts so many tiles in the fewest lines, the shorter ones first, from the top of a line on.
func tileBoxes(count int, line image.Rectangle, height int) (boxes []image.Rectangle) {
	abreast := clamp((line.Dx()+1)/(narrowestTile+1), 1, tilesAbreast)
	for i, columns := range menugrid.Lines(count, abreast) {
		for column := range columns {
			left, right := column*(line.Dx()+1)/columns, (column+1)*(line.Dx()+1)/columns-1
			boxes = append(boxes, canvas.Box(left, line.Min.Y+i*height, right-left, height))
		}
	}
	return boxes
}

// drawMenuTile draws a picture over a label and a value, on a card with a tint of the item's colour.
func (p *Painter) drawMenuTile(r image.Rectangle, item view.Item, selected bool) {
	ground := p.Card.Toward(p.Face(item.Hue), 12)
	edge := takeBottom(&r, 1)
	p.Fill(r, ground)
	p.Pixels(canvas.Box(edge.Min.X, 2*edge.Min.Y, edge.Dx(), 1), ground)
	value := canvas.Plain(p.Dim)
	if item.Due {
		value = canvas.Bold(p.Accent)
	}
	p.Center(takeBottom(&r, 1), item.Value, value)
	label := takeBottom(&r, 1)
	if !r.Empty() {
		p.Within(r, func() { p.drawPortrayal(r, item) })
	}
	p.drawName(label, item.Label, selected)
}

// drawPortrayal draws an item's face, or its picture as large as fits r.
func (p *Painter) drawPortrayal(r image.Rectangle, item view.Item) {
	if item.Face.Known() {
		p.drawFace(canvas.Centered(faceSize, r).Min, item.Face)
		return
	}
	pitches := []tiles.Pitch{tiles.Small}
	if tiles.WantsLarge(item.Picture) {
		pitches = []tiles.Pitch{{X: 6, Y: 3}, {X: 5, Y: 2}, {X: 4, Y: 2}, {X: 4, Y: 1}}
	}
	if len(item.Picture.Tiles) == 1 && item.Picture.Tiles[0].Sprite != nil { // a whole picture, and not a block
		pitches = slices.Insert(pitches, 0, tiles.Pitch{X: faceSize.X + 1, Y: faceSize.Y})
	}
	for _, pitch := range pitches {
		size := pitch.Span(item.Picture.Columns, item.Picture.Rows)
		if size.X <= r.Dx()-2 && size.Y <= r.Dy() {
			p.drawPicture(r, item.Picture, pitch)
			return
		}
	}
}
