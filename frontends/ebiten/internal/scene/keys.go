package scene

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	hintHeight  = 28
	capHeight   = 22
	capGap      = 3
	hintGap     = 16
	longestHint = 150
)

// A keyGroup is keys that share a label, such as ← and → for "move".
type keyGroup = []view.KeyHint

// keyStrip takes the foot of the page for the controls, with room for at least so many rows.
func (s *Scene) keyStrip(page *rect, hints []view.KeyHint, least int) {
	rows := evenlyBroken(view.Groups(hints), page.W, s.rowWidth)
	strip := page.CutBottom(float64(max(len(rows), least))*hintHeight).Moved(0, 4)
	strip = strip.Centered(strip.W, float64(len(rows))*hintHeight)
	for _, row := range rows {
		line := strip.CutTop(hintHeight).Centered(s.rowWidth(row), hintHeight)
		line.W += hintGap
		for _, group := range row {
			s.keyGroup(line.CutLeft(s.groupWidth(group)), group)
		}
	}
}

// keyGroup draws each key as a button. A click on the label counts for the last.
func (s *Scene) keyGroup(r rect, group keyGroup) {
	for _, hint := range group {
		s.offerKey(r, hint, hint.Role != view.CostlyKey)
		place := r.CutLeft(s.capWidth(hint.Keys))
		face, ink := s.button(place.Centered(place.W, capHeight), 6, hint, false)
		s.Label(face, hint.Keys, style{Size: s.hintStyle().Size, Color: ink, Align: canvas.Center})
		r.CutLeft(capGap)
	}
	s.Label(r.Inset(capGap, 0), group[0].Label, s.hintStyle())
}

func (s *Scene) rowWidth(groups []keyGroup) float64 {
	width := float64(-hintGap)
	for _, group := range groups {
		width += s.groupWidth(group)
	}
	return width
}

func (s *Scene) groupWidth(group keyGroup) float64 {
	width := capGap + min(s.Width(group[0].Label, s.hintStyle()), longestHint) + hintGap
	for _, hint := range group {
		width += s.capWidth(hint.Keys) + capGap
	}
	return width
}

func (s *Scene) capWidth(keys string) float64 {
	return max(s.Width(keys, s.hintStyle())+12, capHeight+2)
}

func (s *Scene) hintStyle() style { return style{Size: 13, Color: s.Theme.Dim} }

func (s *Scene) offerKey(box rect, hint view.KeyHint, holds bool) {
	if hint.Press != "" {
		s.offer(box, Target{Role: Button, Hint: hint, Holds: holds})
	}
}

// button draws a blank key that sinks while it is held. It returns its face and the colour to print in.
func (s *Scene) button(r rect, corner float64, hint view.KeyHint, first bool) (rect, art.Color) {
	key := engine.Key(hint.Press)
	held := slices.Contains(s.Held, key)
	color, ink := s.Theme.Raised, s.Theme.Text
	if first || held {
		color, ink = s.Theme.Accent, s.Theme.OnAccent
	}
	if key != "" && key == s.Hovered {
		color = color.Mix(s.Theme.Text, 0.16)
	}
	face := r
	depth := face.CutBottom(min(r.H/10, 4)).H
	if held {
		face = face.Moved(0, depth)
	} else {
		s.Round(face.Moved(0, depth), corner, color.Mix(art.Ink, 0.35))
	}
	s.Round(face, corner, color)
	if s.Theme.Stark {
		s.Outline(face, corner, 1, s.Theme.Edge)
	}
	return face, ink
}

// answer is a large button that bears a hint's label, and its key unless fingers are in use.
func (s *Scene) answer(r rect, hint view.KeyHint, first bool) {
	s.offerKey(r, hint, false)
	face, ink := s.button(r, radius, hint, first)
	face = face.Inset(6, 3)
	if !s.options.Touch || hint.Press == "" {
		s.Label(face.CutBottom(face.H*0.44), hint.Keys, style{Size: 12, Color: ink.Fade(0.8), Align: canvas.Center})
	}
	s.legend(face, capitalized(hint.Label), style{Size: 16, Heavy: true, Color: ink, Align: canvas.Center})
}

// legend is the print on a button, or a row's value: one line, or two small ones if it is long.
func (s *Scene) legend(r rect, text string, words style) {
	small := words
	small.Size = 12
	if s.Fits(r.W, text, small) || !strings.Contains(text, " ") || r.H < 2*small.Size*canvas.Leading {
		s.Label(r, text, words)
	} else {
		s.Paragraph(r.Centered(r.W, 2*small.Size*canvas.Leading), text, small)
	}
}

func capitalized(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if !unicode.IsLower(first) {
		return text
	}
	return string(unicode.ToUpper(first)) + text[size:]
}
