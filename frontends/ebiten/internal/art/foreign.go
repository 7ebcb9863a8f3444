package art

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// standIn is shown for a character that there is no glyph for.
const standIn = '□'

// spare is the typeface for what the alphabet lacks: accents, Greek, Cyrillic and rare signs.
var spare = sync.OnceValue(func() *opentype.Font {
	typeface, err := opentype.Parse(gomedium.TTF)
	if err != nil {
		panic(err)
	}
	return typeface
})

func hasSpare(char rune) bool {
	index, err := spare().GlyphIndex(nil, char)
	return err == nil && index != 0 && char >= ' '
}

// foreign returns the sprite and the advance of a character of the spare typeface.
func foreign(char rune, size int, shift float64) (*Sprite, float64) {
	if !hasSpare(char) {
		char = standIn
	}
	face, _ := opentype.NewFace(spare(), &opentype.FaceOptions{Size: float64(size), DPI: 72, Hinting: font.HintingNone}) // it never fails
	box, mask, from, advance, _ := face.Glyph(fixed.Point26_6{X: fixed.Int26_6(math.Round(shift * 64))}, char)
	pixels := image.NewRGBA(image.Rectangle{Max: box.Inset(-1).Size()})
	draw.DrawMask(pixels, pixels.Rect.Inset(1), image.White, image.Point{}, mask, from, draw.Src)
	return &Sprite{pixels, box.Inset(-1).Min}, float64(advance) / 64
}
