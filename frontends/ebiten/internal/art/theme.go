package art

import "puyo64/view"

// Color has premultiplied channels from 0 to 1.
type Color struct{ R, G, B, A float32 }

// The colours that are the same in every theme.
var (
	White = rgb(0xffffff)
	Black = rgb(0x000000)
	Ink   = rgb(0x1b1638) // for print on a tile, as every hue is light
)

func rgb(hex uint32) Color {
	return Color{float32(hex>>16) / 255, float32(hex>>8&0xff) / 255, float32(hex&0xff) / 255, 1}
}

// Fade returns c with its opacity multiplied.
func (c Color) Fade(opacity float64) Color { return Color{}.Mix(c, opacity) }

// Mix returns the colour that lies a share of the way from c to other.
func (c Color) Mix(other Color, share float64) Color {
	t := float32(min(max(share, 0), 1))
	return Color{c.R + (other.R-c.R)*t, c.G + (other.G-c.G)*t, c.B + (other.B-c.B)*t, c.A + (other.A-c.A)*t}
}

func (c Color) lighter(share float64) Color { return c.Mix(White, share) }
func (c Color) darker(share float64) Color  { return c.Mix(rgb(0x24123f), share) }

type palette [view.Grey + 1]Color

// Theme gives a value to each colour that a screen names.
type Theme struct {
	SkyTop, SkyBottom Color // the backdrop
	Pattern           Color // the signs that are scattered on it
	Card, Raised      Color // a panel, and a button on it
	Edge              Color // the outline of both
	Well, Rim         Color // a board's inside and its frame
	Text, Dim         Color
	Accent, OnAccent  Color // what is selected, and print on it
	Emphasis          Color // print that stands out
	Good, Bad         Color
	Scrim             Color // between a dialog and the rest
	// Stark themes have flat colours, and outlines in place of shades.
	Stark bool

	ground, masonry, hedge Color
	hues                   palette
}

var candy = palette{
	view.Plain: rgb(0xf6efe2), view.Red: rgb(0xff6f70), view.Orange: rgb(0xffa24d), view.Yellow: rgb(0xffe066),
	view.Green: rgb(0x7fdf72), view.Cyan: rgb(0x4fdbe0), view.Blue: rgb(0x6ea4ff), view.Purple: rgb(0xb98cff),
	view.Pink: rgb(0xff94cb), view.Gold: rgb(0xffcb3d), view.Grey: rgb(0xa3a3ba),
}

// The themes.
var (
	Dark = &Theme{
		SkyTop: rgb(0x15132f), SkyBottom: rgb(0x2b1f52), Pattern: White.Fade(0.03),
		Card: rgb(0x2c2759), Raised: rgb(0x433c7e), Edge: rgb(0x3b3572), Well: rgb(0x0f0d24), Rim: rgb(0x5a50a6),
		Text: rgb(0xf7f4ff), Dim: rgb(0xb0a9dc), Accent: rgb(0xffcb3d), OnAccent: Ink, Emphasis: rgb(0xffd45c),
		Good: rgb(0x62e3a4), Bad: rgb(0xff7480), Scrim: rgb(0x0a081a).Fade(0.6),
		ground: rgb(0x302c58), masonry: rgb(0x7b73c4), hedge: rgb(0x27967f), hues: candy,
	}
	Light = &Theme{
		SkyTop: rgb(0xfdf5e6), SkyBottom: rgb(0xf3e2ec), Pattern: rgb(0x6a4ba8).Fade(0.05),
		Card: White, Raised: rgb(0xebe3f6), Edge: rgb(0xdccfe6), Well: rgb(0xe3dbf0), Rim: rgb(0x9b8cce),
		Text: rgb(0x2a2150), Dim: rgb(0x62588c), Accent: rgb(0xffc52e), OnAccent: Ink, Emphasis: rgb(0xb04a00),
		Good: rgb(0x0b7d51), Bad: rgb(0xc42541), Scrim: rgb(0x3a2d66).Fade(0.38),
		ground: rgb(0xf1e3cf), masonry: rgb(0x9b8fd6), hedge: rgb(0x45b58a), hues: candy,
	}
	HighContrast = &Theme{
		SkyTop: Black, SkyBottom: Black,
		Card: Black, Raised: rgb(0x1c1c1c), Edge: White, Well: Black, Rim: White,
		Text: White, Dim: rgb(0xe6e6e6), Accent: rgb(0xffee00), OnAccent: Black, Emphasis: rgb(0xffee00),
		Good: rgb(0x3dff8a), Bad: rgb(0xff7a7a), Scrim: Black.Fade(0.7), Stark: true,
		ground: rgb(0x181818), masonry: rgb(0xd8d8d8), hedge: rgb(0x0a4f45),
		hues: palette{
			view.Plain: White, view.Red: rgb(0xff8282), view.Orange: rgb(0xffab2e), view.Yellow: rgb(0xffff3d),
			view.Green: rgb(0x5cff5c), view.Cyan: rgb(0x2effff), view.Blue: rgb(0x82b1ff), view.Purple: rgb(0xcf9bff),
			view.Pink: rgb(0xff9be0), view.Gold: rgb(0xffdd00), view.Grey: rgb(0xb8b8b8),
		},
	}
)

// Branded returns the theme with a game's own colour for what is selected. Plain leaves it as it is.
func (t Theme) Branded(hue view.Hue) Theme {
	if hue != view.Plain {
		t.Accent = t.Hue(hue)
	}
	return t
}

// Hue returns the colour that a game names.
func (t *Theme) Hue(h view.Hue) Color {
	if !h.Known() {
		h = view.Plain
	}
	return t.hues[h]
}

// Tint returns the main colour of a tile.
func (t *Theme) Tint(shape view.Shape, hue view.Hue) Color {
	if hue != view.Plain {
		return t.Hue(hue)
	}
	switch shape {
	case view.Floor:
		return t.ground
	case view.Wall:
		return t.masonry
	case view.Barrier:
		return t.hedge
	case view.Crate:
		return rgb(0xe3a258)
	}
	return t.hues[ownHues[shape]]
}

var ownHues = map[view.Shape]view.Hue{
	view.Number: view.Blue, view.Dead: view.Grey, view.Bomb: view.Red, view.Block: view.Grey, view.Goal: view.Green,
	view.Walker: view.Blue, view.Gate: view.Pink, view.Gem: view.Gold, view.Prize: view.Orange, view.Monster: view.Red,
}
