// Package theme holds the terminal's colours. A theme paints its own background, so it reads
// the same on a light terminal as on a dark one.
package theme

import (
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// Theme names a colour for each purpose.
type Theme struct {
	Page, Card, Well, Floor  canvas.Color // backgrounds
	Strong, Dim, Line, Speck canvas.Color // inks, from the strongest to the weakest
	Accent, OnAccent         canvas.Color
	OnTile, Flash            canvas.Color

	faces *[view.Grey + 1]canvas.Color
	pale  bool // the backgrounds are light
}

// Face returns the colour of a tile, on which OnTile can be read.
func (t *Theme) Face(hue view.Hue) canvas.Color {
	if !hue.Known() {
		hue = view.Plain
	}
	return t.faces[hue]
}

// Ink returns a hue as it can be read on the backgrounds.
func (t *Theme) Ink(hue view.Hue) canvas.Color {
	switch {
	case hue == view.Plain:
		return t.Strong
	case t.pale:
		return t.Face(hue).Shade(54)
	}
	return t.Face(hue)
}

// WithAccent returns the theme with a game's own hue for what is selected. Plain changes nothing.
func (t *Theme) WithAccent(hue view.Hue) *Theme {
	if hue == view.Plain {
		return t
	}
	branded := *t
	branded.Accent = t.Ink(hue)
	return &branded
}

// Mark returns the hue and the sign of a verdict, which differ by both.
func Mark(mark view.Mark) (view.Hue, string) {
	switch mark {
	case view.Hit:
		return view.Gold, "★"
	case view.Over:
		return view.Purple, "▲"
	case view.Zero:
		return view.Grey, "*"
	}
	return view.Plain, ""
}

// Rainbow is the hues of the logo and of confetti.
var Rainbow = [...]view.Hue{
	view.Cyan, view.Green, view.Yellow, view.Orange, view.Red, view.Pink, view.Purple, view.Blue,
}

const (
	black  = canvas.Black
	white  = canvas.White
	bright = canvas.Bright
)

var candy = [...]canvas.Color{
	view.Plain:  canvas.Solid(0xd3d7e6, white),
	view.Red:    canvas.Solid(0xff6b6b, bright+canvas.Red),
	view.Orange: canvas.Solid(0xffa45c, canvas.Yellow),
	view.Yellow: canvas.Solid(0xf7e463, bright+canvas.Yellow),
	view.Green:  canvas.Solid(0x7ddc7d, bright+canvas.Green),
	view.Cyan:   canvas.Solid(0x5cd6dc, bright+canvas.Cyan),
	view.Blue:   canvas.Solid(0x6ca6ff, bright+canvas.Blue),
	view.Purple: canvas.Solid(0xb98cff, canvas.Magenta),
	view.Pink:   canvas.Solid(0xff9ad0, bright+canvas.Magenta),
	view.Gold:   canvas.Solid(0xffd23f, bright+canvas.Yellow),
	view.Grey:   canvas.Solid(0x9096a8, white),
}

var neon = [...]canvas.Color{
	view.Plain:  canvas.Solid(0xffffff, bright+white),
	view.Red:    canvas.Solid(0xff7070, bright+canvas.Red),
	view.Orange: canvas.Solid(0xffaf00, canvas.Yellow),
	view.Yellow: canvas.Solid(0xffff00, bright+canvas.Yellow),
	view.Green:  canvas.Solid(0x00ff5f, bright+canvas.Green),
	view.Cyan:   canvas.Solid(0x00ffff, bright+canvas.Cyan),
	view.Blue:   canvas.Solid(0x87afff, bright+canvas.Blue),
	view.Purple: canvas.Solid(0xd787ff, canvas.Magenta),
	view.Pink:   canvas.Solid(0xffafd7, bright+canvas.Magenta),
	view.Gold:   canvas.Solid(0xffd700, bright+canvas.Yellow),
	view.Grey:   canvas.Solid(0xbcbcbc, white),
}

// The themes.
var (
	Dark = Theme{
		Page: canvas.Paper(0x191b2b, black), Card: canvas.Paper(0x272a42, black),
		Well: canvas.Paper(0x0e0f1a, black), Floor: canvas.Paper(0x272a42, black),
		Strong: canvas.Solid(0xf0f2fa, bright+white), Dim: canvas.Solid(0x9fa6c4, white),
		Line: canvas.Solid(0x596092, bright+black), Speck: canvas.Solid(0x363a58, bright+black),
		Accent: candy[view.Gold], OnAccent: canvas.Paper(0x14151f, black),
		OnTile: canvas.Paper(0x14151f, black), Flash: canvas.Solid(0xffffff, bright+white),
		faces: &candy,
	}
	Light = Theme{
		Page: canvas.Paper(0xeeeae0, bright+white), Card: canvas.Paper(0xfffdf8, bright+white),
		Well: canvas.Paper(0xfffdf8, bright+white), Floor: canvas.Paper(0xfffdf8, bright+white),
		Strong: canvas.Solid(0x23253a, black), Dim: canvas.Solid(0x5d6078, bright+black),
		Line: canvas.Solid(0x9a98a8, bright+black), Speck: canvas.Solid(0xcfcbc2, white),
		Accent: canvas.Solid(0x4a46c4, canvas.Blue), OnAccent: canvas.Paper(0xffffff, bright+white),
		OnTile: canvas.Paper(0x14151f, black), Flash: canvas.Solid(0xffe98a, bright+canvas.Yellow),
		faces: &candy, pale: true,
	}
	HighContrast = Theme{
		Page: canvas.Paper(0, black), Card: canvas.Paper(0, black),
		Well: canvas.Paper(0, black), Floor: canvas.Paper(0, black),
		Strong: neon[view.Plain], Dim: neon[view.Plain],
		Line: neon[view.Plain], Speck: canvas.Solid(0x808080, bright+black),
		Accent: neon[view.Yellow], OnAccent: canvas.Paper(0, black),
		OnTile: canvas.Paper(0, black), Flash: neon[view.Plain],
		faces: &neon,
	}
)
