package paint

import (
	"cmp"
	"image"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// faceSize is in characters.
var faceSize = image.Pt(9, 4)

var head = canvas.Sprite{"", "", "  #####  ", " ####### ", "#########", "#########", "#########", " ####### "}

// crests are painted over the head, in a hue of their own or else in its. In ASCII they are a line of signs.
var crests = map[view.Crest]struct {
	pixels canvas.Sprite
	hue    view.Hue
	signs  string
}{
	view.Sprout:      {canvas.Sprite{"  ## ##", "    #"}, view.Green, `\|/`},
	view.LongEars:    {canvas.Sprite{" ##   ##", " ##   ##", " ##   ##"}, view.Plain, "() ()"},
	view.Toadstool:   {canvas.Sprite{"  #####", " ## ####", "###### ##"}, view.Red, "(o.o.o)"},
	view.Bow:         {canvas.Sprite{" ##   ##", " #######", " ##   ##"}, view.Pink, ">o<"},
	view.Glasses:     {canvas.Sprite{"  #####", "  #####", "#########"}, view.Purple, "_[_]_"},
	view.Battlements: {canvas.Sprite{"##  #  ##", "#########", "#########"}, view.Plain, "n_n_n"},
	view.Plume:       {canvas.Sprite{"  # # #", "   ###"}, view.Yellow, "\\\\\\"},
	view.Antenna:     {canvas.Sprite{"   ###", "    #"}, view.Gold, "*"},
	view.Crown:       {canvas.Sprite{" #  #  #", " #######", " #######"}, view.Gold, "WWWWW"},
}

var expressions = map[view.Feeling]struct{ eye, mouth string }{
	view.AtEase: {"●", "u"}, view.Gleeful: {"^", "V"}, view.Worried: {"O", "~"}, view.Beaten: {"x", "o"},
}

// drawFace draws a character with its corner at a place.
func (p *Painter) drawFace(at image.Point, face view.Face) {
	box := image.Rectangle{Min: at, Max: at.Add(faceSize)}
	crest, look := crests[face.Crest], expressions[face.Feeling]
	if p.PlainBorders {
		ink := canvas.Bold(p.Ink(face.Hue))
		for i, line := range []string{crest.signs, ".-----.", "| " + look.eye + " " + look.eye + " |", "'--" + look.mouth + "--'"} {
			p.Center(rowOf(box, i), line, ink)
		}
		return
	}
	corner := image.Pt(at.X, 2*at.Y)
	p.Stamp(head, corner, 1, p.Face(face.Hue))
	p.Stamp(crest.pixels, corner, 1, p.Face(cmp.Or(crest.hue, face.Hue)))
	eyes := look.eye + "   " + look.eye
	if face.Crest == view.Glasses {
		eyes = "(" + look.eye + ")-(" + look.eye + ")"
	}
	p.Center(rowOf(box, 2), eyes, canvas.Bold(p.OnTile))
	p.Center(rowOf(box, 3), look.mouth, canvas.Bold(p.OnTile))
}

// smallFace is a character in one line of text.
func smallFace(face view.Face) string {
	look := expressions[face.Feeling]
	return "(" + look.eye + look.mouth + look.eye + ")"
}
