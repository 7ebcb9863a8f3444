package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

// cardRows is the height of a menu's card.
const cardRows = 3

// drawDescribedCard draws a picture beside a label and its sentence.
func (p *Painter) drawDescribedCard(r image.Rectangle, item view.Item, selected bool) {
	pitch := tiles.Pitch{X: 6, Y: 3}
	picture := canvas.Box(r.Min.X, r.Min.Y, pitch.X+1, pitch.Y)
	p.Fill(rowsOf(r, 0, cardRows), p.Card)
	p.Within(picture, func() { p.drawPicture(picture, item.Picture, pitch) })
	r.Min.X = picture.Max.X
	item.Due = true // which sets the label off from the sentence
	p.drawItem(rowOf(r, 0), item, selected)
	r.Min.X += 2
	p.writeLeft(rowsOf(r, 1, cardRows), item.Detail, canvas.Plain(p.Strong))
}
