package art

import (
	"image"
	"image/color"
	"sync"
	"unicode"
)

// hangulStroke is how thick the strokes of Hangul should be, as a share of the font's size: of the usual weight and
// the heavy one. They are a little thinner than the alphabet's, since a syllable has many more in the same height.
var hangulStroke = map[bool]float64{false: 0.098, true: 0.132}

// systemStroke is how thick they are in the system's font, whichever that is.
var systemStroke = map[bool]func() float64{
	false: sync.OnceValue(func() float64 { return measureStroke(false) }),
	true:  sync.OnceValue(func() float64 { return measureStroke(true) }),
}

// measureStroke weighs the ink across the middle of the vowel that is one upright stroke.
func measureStroke(heavy bool) float64 {
	const size = 100
	sprite, _, ok := typeset("ㅣ", Font{Size: size, Heavy: heavy})
	if !ok {
		return hangulStroke[heavy]
	}
	return inkAcross(sprite.Pixels) / size
}

// inkAcross returns how many pixels' worth of ink the middle row of a picture has.
func inkAcross(picture *image.RGBA) (ink float64) {
	for x := range picture.Rect.Dx() {
		ink += float64(picture.RGBAAt(x, picture.Rect.Dy()/2).A) / 255
	}
	return ink
}

// weighted thickens a Hangul glyph of the system's, which would look faint beside the game's own letters.
func weighted(sprite *Sprite, char rune, f Font) *Sprite {
	if !unicode.Is(unicode.Hangul, char) {
		return sprite
	}
	lacking := (hangulStroke[f.Heavy] - systemStroke[f.Heavy]()) * float64(f.Size)
	if lacking <= 0 {
		return sprite
	}
	// Level strokes lie closest together, so they grow less than upright ones.
	wider := spread(sprite.Pixels, image.Pt(1, 0), lacking/2)
	sheet := spread(wider, image.Pt(0, 1), lacking/3)
	offset := sprite.Offset.Add(sheet.Rect.Min)
	sheet.Rect = sheet.Rect.Sub(sheet.Rect.Min)
	return &Sprite{Pixels: sheet, Offset: offset}
}

// spread returns a white picture with its ink grown by a distance, both ways along an axis.
func spread(picture *image.RGBA, axis image.Point, distance float64) *image.RGBA {
	for ; distance > 0; distance-- {
		share := min(distance, 1)
		grown := image.NewRGBA(image.Rectangle{Min: picture.Rect.Min.Sub(axis), Max: picture.Rect.Max.Add(axis)})
		for y := grown.Rect.Min.Y; y < grown.Rect.Max.Y; y++ {
			for x := grown.Rect.Min.X; x < grown.Rect.Max.X; x++ {
				own := float64(picture.RGBAAt(x, y).A)
				near := float64(max(picture.RGBAAt(x-axis.X, y-axis.Y).A, picture.RGBAAt(x+axis.X, y+axis.Y).A))
				ink := uint8(min(own+near*share, max(own, near)))
				grown.SetRGBA(x, y, color.RGBA{R: ink, G: ink, B: ink, A: ink})
			}
		}
		picture = grown
	}
	return picture
}
