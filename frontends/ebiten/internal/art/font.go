package art

import (
	"image"
	"math"
	"unicode"
	"unicode/utf8"

	"puyo64/view"
)

// signs are the characters that are set as icons.
var signs = map[rune]Icon{
	'←': ArrowLeft, '→': ArrowRight, '↑': ArrowUp, '↓': ArrowDown, '★': Star, '☆': HollowStar, '✓': Check,
	standIn: HollowSquare, DeadSign: Stone,
}

// squares are the emoji that a shared result is made of. They are set as tiles, so they need no font.
var squares = map[rune]view.Hue{
	'⬜': view.Plain, '⬛': view.Grey, '🟥': view.Red, '🟧': view.Orange, '🟨': view.Yellow,
	'🟩': view.Green, '🟦': view.Blue, '🟪': view.Purple,
}

const (
	// CapHeight is the height of capitals and digits, as a share of a font's size.
	CapHeight = 0.7
	// phases is how many places within a pixel a glyph can start at, which keeps spacing even.
	phases = 3

	// DeadSign is the character that is set as a dead block.
	DeadSign = '◈'

	signSize = 0.86
	// standIn is shown for a character that no font has.
	standIn = '□'
)

// Font is a size in pixels and a weight.
type Font struct {
	Size  int
	Heavy bool
}

// Face measures and paints the [Clusters] of one font: in the game's own alphabet where that has
// them, and otherwise in the system's fonts.
type Face struct {
	Font
	library *Library
	pen     pen
	glyphs  map[string]*glyph
}

// glyph is a cluster in one font. A letter of the alphabet is painted for each phase, when first needed.
type glyph struct {
	advance float64
	letter  rune
	sprites [phases]*Sprite
}

// Face returns the face of a font.
func (l *Library) Face(f Font) *Face {
	face, ok := l.faces[f]
	if !ok {
		face = &Face{Font: f, library: l, pen: newPen(f), glyphs: map[string]*glyph{}}
		l.faces[f] = face
	}
	return face
}

// CanShow reports whether every character of a text is shown as itself.
func CanShow(text string) bool {
	library := NewLibrary(Dark)
	face := library.Face(Font{Size: 12})
	for _, cluster := range Clusters(text) {
		face.Advance(cluster)
	}
	return !library.LacksFont
}

// Advance returns how far the pen moves for a cluster.
func (f *Face) Advance(cluster string) float64 { return f.glyph(cluster).advance }

// Glyph returns the sprite of a cluster for a pen at x, and the whole pixel that its Offset counts from.
func (f *Face) Glyph(cluster string, x float64) (*Sprite, int) {
	g := f.glyph(cluster)
	if g.letter == 0 {
		return g.sprites[0], int(math.Round(x))
	}
	whole := math.Floor(x)
	phase := int((x - whole) * phases)
	if g.sprites[phase] == nil {
		g.sprites[phase] = f.pen.paint(g.letter, float64(phase)/phases)
		f.library.count++
	}
	return g.sprites[phase], int(whole)
}

func (f *Face) glyph(cluster string) *glyph {
	g, ok := f.glyphs[cluster]
	if !ok {
		g = f.newGlyph(cluster)
		f.glyphs[cluster] = g
	}
	return g
}

func (f *Face) newGlyph(cluster string) *glyph {
	char, size := utf8.DecodeRuneInString(cluster)
	alone := size == len(cluster)
	icon, isSign := signs[char]
	hue, isSquare := squares[char]
	switch {
	case alone && (char == ' ' || alphabet[char] != nil):
		return &glyph{advance: f.pen.advance(char), letter: char}
	case isSign:
		return f.sign(icon)
	case isSquare:
		return f.square(hue)
	case unicode.IsControl(char), char == utf8.RuneError:
		return f.sign(signs[standIn])
	}
	sprite, advance, ok := typeset(cluster, f.Font)
	if !ok {
		f.library.LacksFont = true
		return f.sign(signs[standIn])
	}
	f.library.count++
	return &glyph{advance: advance, sprites: [phases]*Sprite{weighted(sprite, char, f.Font)}}
}

func (f *Face) sign(icon Icon) *glyph {
	size := int(math.Round(signSize * float64(f.Size)))
	return f.centred(Sprite{Pixels: f.library.Icon(icon, size).Pixels})
}

func (f *Face) square(hue view.Hue) *glyph {
	color := f.library.Theme.Hue(hue)
	if hue == view.Grey {
		color = color.darker(0.6)
	}
	p := newPainter(f.library.Theme, f.Size)
	p.block(Tile{}, color)
	return f.centred(Sprite{Pixels: p.pixels, Colored: true})
}

// centred makes a glyph of a square picture, level with the capitals.
func (f *Face) centred(sprite Sprite) *glyph {
	side := float64(sprite.Pixels.Rect.Dx())
	sprite.Offset.Y = -int(math.Round((CapHeight*float64(f.Size) + side) / 2))
	return &glyph{advance: side, sprites: [phases]*Sprite{&sprite}}
}

// newSheet returns a blank picture with room all round a cluster, and where the pen starts on it.
func newSheet(advance float64, f Font) (sheet *image.RGBA, origin image.Point) {
	return image.NewRGBA(image.Rect(0, 0, int(advance)+2*f.Size, 2*f.Size)), image.Pt(f.Size, f.Size*7/5)
}
