package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// codeMargin is the light border of a QR code, in modules. The standard asks for four, and phones need two.
const codeMargin = 2

// A QR code is dark on light in every theme. Where there are no colours the terminal is taken to be dark.
var (
	codeLight = canvas.Solid(0xffffff, canvas.Bright+canvas.White)
	codeDark  = canvas.Paper(0, canvas.Black)
)

// codeSize returns the characters that a code takes. A module is a pixel or, where there are none, two characters.
func (p *Painter) codeSize(code *view.Code) image.Point {
	side := code.Size + 2*codeMargin
	if p.PlainBorders {
		return image.Pt(2*side, side)
	}
	return image.Pt(side, (side+1)/2)
}

func (p *Painter) drawCode(place image.Rectangle, code *view.Code) {
	p.Fill(place, codeLight)
	for i, dark := range code.Dark {
		x := codeMargin + i%code.Size
		y := codeMargin + i/code.Size
		switch {
		case dark && p.PlainBorders:
			p.Fill(canvas.Box(place.Min.X+2*x, place.Min.Y+y, 2, 1), codeDark)
		case dark:
			p.Pixels(canvas.Box(place.Min.X+x, 2*place.Min.Y+y, 1, 1), codeDark)
		}
	}
}
