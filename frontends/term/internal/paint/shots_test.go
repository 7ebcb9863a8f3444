package paint_test

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"os"
	"sync"
	"testing"

	"golang.org/x/image/font"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"puyo64/frontends/term/internal/canvas"
)

// shotFonts are those of Debian's fonts-dejavu-core and fonts-nanum: one for narrow characters, and one for wide.
var shotFonts = sync.OnceValues(func() (faces [2]font.Face, err error) {
	for i, path := range []string{"dejavu/DejaVuSansMono.ttf", "nanum/NanumGothicCodingBold.ttf"} {
		data, err := os.ReadFile("/usr/share/fonts/truetype/" + path)
		if err != nil {
			return faces, err
		}
		parsed, err := opentype.Parse(data)
		if err != nil {
			return faces, err
		}
		faces[i], err = opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(13 + 2*i), DPI: 72})
		if err != nil {
			return faces, err
		}
	}
	return faces, nil
})

// shot draws a canvas as a terminal would.
func shot(t *testing.T, c *canvas.Canvas) *image.RGBA {
	const width, height, baseline = 8, 16, 12
	faces, err := shotFonts()
	if err != nil {
		t.Fatal(err)
	}
	picture := image.NewRGBA(image.Rect(0, 0, c.Size.X*width, c.Size.Y*height))
	for i := len(c.Cells) - 1; i >= 0; i-- { // from the right, so that a wide character lies over the next cell
		cell, at := c.Cells[i], image.Pt(i%c.Size.X, i/c.Size.X)
		box := canvas.Box(at.X*width, at.Y*height, width, height)
		imagedraw.Draw(picture, box, paintOf(cell.Bg), image.Point{}, imagedraw.Src)
		pen := font.Drawer{Dst: picture, Src: paintOf(cell.Fg), Face: faces[0], Dot: fixed.P(box.Min.X, box.Min.Y+baseline)}
		if c.At(at.Add(image.Pt(1, 0))).Rune == canvas.Covered {
			pen.Face = faces[1]
		}
		switch cell.Rune {
		case canvas.Halves:
			box.Min.Y += height / 2
			imagedraw.Draw(picture, box, pen.Src, image.Point{}, imagedraw.Src)
		case canvas.Covered:
		default:
			pen.DrawString(string(cell.Rune))
		}
	}
	return picture
}

func paintOf(c canvas.Color) image.Image {
	r, g, b := c.RGB()
	return image.NewUniform(color.RGBA{R: r, G: g, B: b, A: 255})
}
