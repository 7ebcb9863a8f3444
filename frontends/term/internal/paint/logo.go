package paint

import (
	"image"
	"time"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/frontends/term/internal/theme"
	"puyo64/view"
)

const (
	logoText   = "64 PuyoPuyo"
	logoBeat   = 120 * time.Millisecond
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

// logo takes the title from the top of an area. Its letters hop in turn.
func (p *Painter) logo(area *image.Rectangle) {
	hopping := -1
	if !p.Still {
		hopping = p.beat(logoBeat) % (len(logoText) + 3)
	}
	scale := min(area.Dx()/logoWidth, area.Dy()/18, 2)
	if scale == 0 || p.ASCII {
		p.smallLogo(takeTop(area, min(area.Dy()/5, 3)), hopping)
		return
	}
	r := narrowed(takeTop(area, 4*scale), logoWidth*scale)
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
		p.Stamp(letters[letter], image.Pt(x, y), scale, p.Ink(logoHue(i)).Toward(p.Face(logoHue(i)), 70)) // large, so it needs less contrast than text
		x += letterSize * scale
	}
}

func logoHue(i int) view.Hue {
	if i < len("64 ") {
		return view.Gold
	}
	return theme.Party[i-len("64 ")]
}

// smallLogo spells the title in tiles of one row.
func (p *Painter) smallLogo(r image.Rectangle, hopping int) {
	width := min(r.Dx()/len(logoText), 3)
	r = narrowed(r, width*len(logoText))
	for i, letter := range logoText {
		tile := canvas.Box(r.Min.X+i*width, r.Min.Y+min(r.Dy()-1, 1), width, 1)
		if i == hopping {
			tile = row(tile, r.Min.Y-tile.Min.Y)
		}
		if letter != ' ' {
			p.Fill(tile, p.Face(logoHue(i)))
			p.Center(tile, string(letter), canvas.Bold(p.OnTile))
		}
	}
}
