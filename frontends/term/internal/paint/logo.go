package paint

import (
	"cmp"
	"image"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/frontends/term/internal/tiles"
	"puyo64/view"
)

const (
	logoText   = "64 PuyoPuyo"
	hopTime    = 120 * time.Millisecond
	letterSize = 7 // in pixels, with the gap after it
	logoSpace  = 4
	logoWidth  = (len(logoText)-1)*letterSize + logoSpace - 1
)

var letters = map[rune]canvas.Sprite{
	'6': {" #### ", "##    ", "##### ", "##  ##", "##  ##", " #### "},
	'4': {"##  ##", "##  ##", "##  ##", "######", "    ##", "    ##"},
	'P': {"##### ", "##  ##", "##  ##", "##### ", "##    ", "##    "},
	'u': {"", "", "##  ##", "##  ##", "##  ##", " #####"},
	'y': {"", "", "##  ##", "##  ##", " #####", "    ##", " #### "},
	'o': {"", "", " #### ", "##  ##", "##  ##", " #### "},
}

// drawLogo takes the game's title from the top of an area. Its letters hop in turn.
func (p *Painter) drawLogo(area *image.Rectangle, brand view.Brand) {
	scale := min(area.Dx()/logoWidth, area.Dy()/18, 2)
	if brand.Title == "" && scale > 0 && !p.PlainBorders {
		p.drawPixelLogo(narrowed(takeTop(area, 4*scale), logoWidth*scale), scale)
		return
	}
	p.drawTileLogo(takeTop(area, min(area.Dy()/5, 4)), brand)
}

// hoppingLetter returns which of so many letters is in the air. Between two rounds none is.
func (p *Painter) hoppingLetter(letters int) int {
	if p.ReducedMotion {
		return -1
	}
	return p.animate(hopTime) % (letters + 3)
}

func (p *Painter) drawPixelLogo(r image.Rectangle, scale int) {
	hopping := p.hoppingLetter(len(logoText))
	x := r.Min.X
	for i, letter := range logoText {
		if letter == ' ' {
			x += logoSpace * scale
			continue
		}
		y := 2*r.Min.Y + scale
		if i == hopping || i == hopping-1 {
			y -= scale
		}
		color := p.Ink(logoHue(i)).Toward(p.Face(logoHue(i)), 70) // large, so it needs less contrast than text
		p.Stamp(letters[letter], image.Pt(x, y), scale, color)
		x += letterSize * scale
	}
}

// logoHue is gold for the number, and a rainbow for the name.
func logoHue(i int) view.Hue {
	if i < len("64 ") {
		return view.Gold
	}
	return theme.Rainbow[(i-len("64 "))%len(theme.Rainbow)]
}

// drawTileLogo spells a title in any script with a tile for each letter, or as text if it is too long for that.
func (p *Painter) drawTileLogo(r image.Rectangle, brand view.Brand) {
	title := cmp.Or(brand.Title, logoText)
	letters := p.Letters(title)
	r = narrowed(r, r.Dx()-2)
	pitch := tiles.Pitch{X: min(r.Dx()/max(len(letters), 1), 6), Y: 3}
	if pitch.X < 4 || r.Dy() < 2 {
		p.Center(rowOf(r, r.Dy()/2), title, canvas.Bold(p.Accent))
		return
	}
	if r.Dy() <= pitch.Y || p.PlainBorders {
		pitch.Y = 1
	}
	hopping := p.hoppingLetter(len(letters))
	sheet := p.sheet(pitch, narrowed(rowOf(r, 1), pitch.Span(len(letters), 1).X).Min)
	for i, letter := range letters {
		tile := view.Tile{Shape: view.Number, Hue: cmp.Or(brand.Hue, logoHue(i)), Label: letter, At: view.Cell(i, 0)}
		if i == hopping {
			tile.At.Y -= view.Unit / pitch.Y
		}
		if letter != " " {
			sheet.Draw(tile)
		}
	}
}
