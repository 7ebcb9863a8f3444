package site

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"puyo64/view"
)

// rgb is a colour as CSS writes it.
type rgb uint32

func (c rgb) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

func (c rgb) paint() image.Image {
	return image.NewUniform(color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: 0xff})
}

// These colours are those of the window's dark theme.
const (
	backdrop rgb = 0x15132f
	ink      rgb = 0x1b1638
	gold     rgb = 0xffcb3d
)

var hues = map[view.Hue]rgb{
	view.Red: 0xff6f70, view.Orange: 0xffa24d, view.Yellow: 0xffe066, view.Green: 0x7fdf72, view.Cyan: 0x4fdbe0,
	view.Blue: 0x6ea4ff, view.Purple: 0xb98cff, view.Pink: 0xff94cb, view.Grey: 0xa3a3ba,
}

// iconSizes are those that browsers ask of an app that can be installed.
var iconSizes = []int{192, 512}

// look is how a game shows itself before it runs: on the loading page, in a tab and on a home screen.
type look struct {
	Title, Description string
	Emblem             string // a letter or two, on a tile
	Colour             rgb
}

func lookOf(brand view.Brand) look {
	colour := cmp.Or(hues[brand.Hue], gold)
	if brand.Title == "" {
		const description = "A falling-block puzzle of numbers and operators: make 64."
		return look{Title: "64 PuyoPuyo", Description: description, Emblem: "64", Colour: colour}
	}
	initial := string([]rune(brand.Title)[0])
	return look{Title: brand.Title, Emblem: strings.ToUpper(initial), Colour: colour}
}

// appFiles returns the manifest and the icons, with which a browser can install the page.
func (l look) appFiles() (map[string][]byte, error) {
	files := map[string][]byte{}
	var icons []map[string]string
	for _, size := range iconSizes {
		icon, err := l.icon(size)
		if err != nil {
			return nil, err
		}
		name := fmt.Sprintf("icon-%d.png", size)
		files[name] = icon
		sizes := fmt.Sprintf("%dx%d", size, size)
		icons = append(icons, map[string]string{"src": name, "sizes": sizes, "purpose": "any maskable"})
	}
	manifest, err := json.Marshal(map[string]any{
		"name":             l.Title,
		"description":      l.Description,
		"start_url":        "./",
		"display":          "standalone",
		"background_color": backdrop.String(),
		"theme_color":      backdrop.String(),
		"icons":            icons,
	})
	files["manifest.json"] = manifest
	return files, err
}

// icon draws the emblem on a square of the colour, with room around it for a launcher to cut its own shape.
func (l look) icon(size int) ([]byte, error) {
	bold, err := opentype.Parse(gobold.TTF)
	if err != nil {
		return nil, err
	}
	face, err := opentype.NewFace(bold, &opentype.FaceOptions{Size: float64(size) * 0.56, DPI: 72})
	if err != nil {
		return nil, err
	}
	picture := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(picture, picture.Bounds(), l.Colour.paint(), image.Point{}, draw.Src)

	_, inFont := face.GlyphAdvance([]rune(l.Emblem)[0])
	if inFont {
		bounds, _ := font.BoundString(face, l.Emblem)
		centred := fixed.P(size, size).Sub(bounds.Min).Sub(bounds.Max).Div(fixed.I(2))
		pen := font.Drawer{Dst: picture, Src: ink.paint(), Face: face, Dot: centred}
		pen.DrawString(l.Emblem)
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture)
	return file.Bytes(), err
}
