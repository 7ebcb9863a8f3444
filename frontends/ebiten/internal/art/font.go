package art

import (
	"image"
	"math"
)

// signs are the characters that are set as icons.
var signs = map[rune]Icon{'←': ArrowLeft, '→': ArrowRight, '↑': ArrowUp, '↓': ArrowDown, '★': Star, '☆': HollowStar}

const (
	// CapHeight is the height of capitals and digits, as a share of a font's size.
	CapHeight = 0.7
	// phases is how many places within a pixel a glyph can start at, which keeps spacing even.
	phases = 3

	signSize = 0.86
)

// Font is a size in pixels and a weight.
type Font struct {
	Size  int
	Heavy bool
}

// Face measures and paints the glyphs of one font.
type Face struct {
	Font
	library  *Library
	pen      pen
	advances map[rune]float64
	glyphs   map[phasedRune]*Sprite
}

type phasedRune struct {
	char  rune
	phase int
}

// Face returns the face of a font.
func (l *Library) Face(f Font) *Face {
	face, ok := l.faces[f]
	if !ok {
		face = &Face{Font: f, library: l, pen: newPen(f), advances: map[rune]float64{}, glyphs: map[phasedRune]*Sprite{}}
		l.faces[f] = face
	}
	return face
}

// HasGlyph reports whether a character is shown as itself.
func HasGlyph(char rune) bool {
	_, isSign := signs[char]
	return isSign || alphabet[char] != nil || hasSpare(char)
}

// Advance returns how far the pen moves for a character.
func (f *Face) Advance(char rune) float64 {
	advance, ok := f.advances[char]
	if !ok {
		advance = f.measure(char)
		f.advances[char] = advance
	}
	return advance
}

func (f *Face) measure(char rune) float64 {
	if _, ok := signs[char]; ok {
		return signSize * float64(f.Size)
	}
	if char == ' ' || alphabet[char] != nil {
		return f.pen.advance(char)
	}
	_, advance := foreign(char, f.Size, 0)
	return advance
}

// Glyph returns the sprite of char for a pen at x, and the whole pixel that its Offset counts from.
func (f *Face) Glyph(char rune, x float64) (*Sprite, int) {
	whole := math.Floor(x)
	phase := int((x - whole) * phases)
	return cached(f.library, f.glyphs, phasedRune{char, phase}, func() *Sprite { return f.paint(char, float64(phase)/phases) }), int(whole)
}

func (f *Face) paint(char rune, shift float64) *Sprite {
	if icon, ok := signs[char]; ok {
		size := int(math.Round(signSize * float64(f.Size)))
		top := -math.Round((CapHeight*float64(f.Size) + float64(size)) / 2)
		return &Sprite{f.library.Icon(icon, size).Pixels, image.Pt(0, int(top))}
	}
	if alphabet[char] != nil {
		return f.pen.paint(char, shift)
	}
	sprite, _ := foreign(char, f.Size, shift)
	return sprite
}
