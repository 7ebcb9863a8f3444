package loop_test

import (
	"image"
	"math"

	"puyo64/frontends/ebiten/internal/canvas"
)

// shot draws a frame's quads with no display, and with no filtering.
func shot(quads []canvas.Quad, size image.Point) *image.RGBA {
	picture := image.NewRGBA(image.Rectangle{Max: size})
	for i := range quads {
		drawQuad(picture, &quads[i])
	}
	return picture
}

func drawQuad(picture *image.RGBA, q *canvas.Quad) {
	bounds := q.Bounds()
	middleX, middleY := q.To.Middle()
	sin, cos := math.Sincos(q.Angle)
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			dx, dy := float64(x)+0.5-middleX, float64(y)+0.5-middleY
			across, down := (dx*cos+dy*sin)/q.To.W+0.5, (dy*cos-dx*sin)/q.To.H+0.5
			if across < 0 || across >= 1 || down < 0 || down >= 1 {
				continue
			}
			from := q.From.Min.Add(image.Pt(int(across*float64(q.From.Dx())), int(down*float64(q.From.Dy()))))
			ink, tint := q.Sprite.Pixels.RGBAAt(from.X, from.Y), q.Top.Mix(q.Bottom, down)
			keep := 1 - float32(ink.A)/255*tint.A
			pixel := picture.Pix[picture.PixOffset(x, y):]
			for i, channel := range [4]float32{
				float32(ink.R) * tint.R, float32(ink.G) * tint.G, float32(ink.B) * tint.B, float32(ink.A) * tint.A,
			} {
				pixel[i] = uint8(min(channel+float32(pixel[i])*keep+0.5, 255))
			}
		}
	}
}
