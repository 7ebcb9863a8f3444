package art

import (
	_ "embed"
	"image"
	"math"
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

//go:embed Quicksand-Bold.ttf
var quicksand []byte

// typefaces are tried in order: the second has Greek, Cyrillic and more signs.
var typefaces = sync.OnceValue(func() (all []*sfnt.Font) {
	for _, file := range [][]byte{quicksand, gobold.TTF} {
		typeface, err := sfnt.Parse(file)
		if err != nil {
			panic(err)
		}
		all = append(all, typeface)
	}
	return all
})

// signs are the characters that are set as icons, to match the letters' round strokes.
var signs = map[rune]Icon{'←': ArrowLeft, '→': ArrowRight, '↑': ArrowUp, '↓': ArrowDown, '★': Star, '☆': HollowStar}

const (
	// CapHeight is the height of capitals and digits, as a share of a font's size.
	CapHeight = 0.7
	// standIn is shown for a character that no typeface has.
	standIn = '□'
	// phases is how many places within a pixel a glyph can start at, which keeps spacing even.
	phases = 3

	signSize   = 0.86
	heavyWidth = 0.024 // added on each side of a heavy glyph's strokes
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
	buffer   sfnt.Buffer
	advances map[[2]rune]float64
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
		face = &Face{Font: f, library: l, advances: map[[2]rune]float64{}, glyphs: map[phasedRune]*Sprite{}}
		l.faces[f] = face
	}
	return face
}

// HasGlyph reports whether a character is shown as itself.
func HasGlyph(char rune) bool {
	_, isSign := signs[char]
	typeface, _ := lookUp(nil, char)
	return isSign || typeface != nil
}

func lookUp(buffer *sfnt.Buffer, char rune) (*sfnt.Font, sfnt.GlyphIndex) {
	for _, typeface := range typefaces() {
		if index, err := typeface.GlyphIndex(buffer, char); err == nil && index != 0 && char >= ' ' {
			return typeface, index
		}
	}
	return nil, 0
}

func (f *Face) find(char rune) (*sfnt.Font, sfnt.GlyphIndex) {
	if typeface, index := lookUp(&f.buffer, char); typeface != nil {
		return typeface, index
	}
	return lookUp(&f.buffer, standIn)
}

func (f *Face) thickening() float64 {
	if f.Heavy {
		return heavyWidth * float64(f.Size)
	}
	return 0
}

// Advance returns how far the pen moves for char when next follows it, which is 0 at the end.
func (f *Face) Advance(char, next rune) float64 {
	advance, ok := f.advances[[2]rune{char, next}]
	if !ok {
		advance = f.measure(char, next)
		f.advances[[2]rune{char, next}] = advance
	}
	return advance
}

func (f *Face) measure(char, next rune) float64 {
	if _, ok := signs[char]; ok {
		return signSize * float64(f.Size)
	}
	typeface, index := f.find(char)
	advance, _ := typeface.GlyphAdvance(&f.buffer, index, fixed.I(f.Size), font.HintingNone)
	if other, following := lookUp(&f.buffer, next); other == typeface {
		kerning, _ := typeface.Kern(&f.buffer, index, following, fixed.I(f.Size), font.HintingNone)
		advance += kerning
	}
	return float64(advance)/64 + 1.5*f.thickening()
}

// Glyph returns the sprite of char for a pen at x, and the whole pixel that its Offset counts from.
func (f *Face) Glyph(char rune, x float64) (*Sprite, int) {
	whole := math.Floor(x)
	phase := int((x - whole) * phases)
	return cached(f.library, f.glyphs, phasedRune{char, phase}, func() *Sprite {
		if icon, ok := signs[char]; ok {
			size := int(math.Round(signSize * float64(f.Size)))
			top := -math.Round((CapHeight*float64(f.Size) + float64(size)) / 2)
			return &Sprite{f.library.Icon(icon, size).Pixels, image.Pt(0, int(top))}
		}
		typeface, index := f.find(char)
		outline, _ := typeface.LoadGlyph(&f.buffer, index, fixed.I(f.Size), nil) // no outline leaves a blank
		return rasterize(outline, float64(phase)/phases+0.75*f.thickening(), f.thickening())
	}), int(whole)
}
