//go:build !js

package art

import (
	"bytes"
	"image"
	"io"
	"log"
	"slices"
	"sync"
	"unicode"

	"github.com/go-text/typesetting/font"
	"github.com/go-text/typesetting/font/opentype"
	"github.com/go-text/typesetting/fontscan"
	"github.com/go-text/typesetting/language"
	"github.com/go-text/typesetting/shaping"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// typesetting guards the typefaces, which keep caches and are shared by all libraries.
var typesetting sync.Mutex

// spare has accents, Greek, Cyrillic and rare signs, so that these need no installed font.
var spare = sync.OnceValue(func() *font.Face {
	face, err := font.ParseTTF(bytes.NewReader(gomedium.TTF))
	if err != nil {
		panic(err)
	}
	return face
})

// installed lists the system's fonts when the first of them is needed.
var installed = sync.OnceValue(func() *fontscan.FontMap {
	fonts := fontscan.NewFontMap(log.New(io.Discard, "", 0))
	_ = fonts.UseSystemFonts("") // with none, the player is told to install one
	return fonts
})

// typefaces finds a face for each character.
type typefaces struct{ heavy bool }

// ResolveFace returns the spare typeface for a character that no font has.
func (t typefaces) ResolveFace(char rune) *font.Face {
	if _, ok := spare().NominalGlyph(char); ok {
		return spare()
	}
	query := fontscan.Query{Families: []string{fontscan.SansSerif}}
	isHangul := unicode.Is(unicode.Hangul, char)
	if isHangul { // this one has round ends, as the game's own letters do
		query.Families = []string{"NanumSquareRound", fontscan.SansSerif}
	}
	if t.heavy || isHangul {
		query.Aspect.Weight = font.WeightBold
	}
	installed().SetQuery(query)
	installed().SetScript(language.LookupScript(char))
	face := installed().ResolveFace(char)
	if face == nil {
		return spare()
	}
	return face
}

// typeset paints a cluster in the system's fonts, and returns its advance. It reports false if none has it.
func typeset(cluster string, f Font) (sprite *Sprite, advance float64, ok bool) {
	typesetting.Lock()
	defer typesetting.Unlock()
	runs := shape(cluster, f)
	for _, run := range runs {
		if slices.ContainsFunc(run.Glyphs, func(g shaping.Glyph) bool { return g.GlyphID == 0 }) {
			return nil, 0, false
		}
		advance += float64(pixels(run.Advance))
	}
	sheet, origin := newSheet(advance, f)
	outlines := vector.NewRasterizer(sheet.Rect.Dx(), sheet.Rect.Dy())
	x := float32(origin.X)
	for _, run := range runs {
		scale := float32(f.Size) / float32(run.Face.Upem())
		for _, glyph := range run.Glyphs {
			outline, _ := run.Face.GlyphDataOutline(glyph.GlyphID) // a glyph that is a picture stays blank
			addOutline(outlines, outline, x+pixels(glyph.XOffset), float32(origin.Y)-pixels(glyph.YOffset), scale)
			x += pixels(glyph.Advance)
		}
	}
	outlines.Draw(sheet, sheet.Rect, image.White, image.Point{})
	return trimmed(sheet, origin), advance, true
}

func shape(cluster string, f Font) (runs []shaping.Output) {
	var segmenter shaping.Segmenter
	var shaper shaping.HarfbuzzShaper
	text := []rune(cluster)
	whole := shaping.Input{Text: text, RunEnd: len(text), Size: fixed.I(f.Size)}
	for _, run := range segmenter.Split(whole, typefaces{f.Heavy}) {
		runs = append(runs, shaper.Shape(run))
	}
	return runs
}

func pixels(length fixed.Int26_6) float32 { return float32(length) / 64 }

// addOutline adds a glyph whose origin is at x, y. A font's y grows upward.
func addOutline(to *vector.Rasterizer, outline font.GlyphOutline, x, y, scale float32) {
	for _, segment := range outline.Segments {
		p := segment.Args
		for i := range p {
			p[i].X, p[i].Y = x+p[i].X*scale, y-p[i].Y*scale
		}
		switch segment.Op {
		case opentype.SegmentOpMoveTo:
			to.MoveTo(p[0].X, p[0].Y)
		case opentype.SegmentOpLineTo:
			to.LineTo(p[0].X, p[0].Y)
		case opentype.SegmentOpQuadTo:
			to.QuadTo(p[0].X, p[0].Y, p[1].X, p[1].Y)
		case opentype.SegmentOpCubeTo:
			to.CubeTo(p[0].X, p[0].Y, p[1].X, p[1].Y, p[2].X, p[2].Y)
		}
	}
}
