package scene

import (
	"slices"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	hintHeight  = 28
	capHeight   = 22
	hintGap     = 16
	longestHint = 150
)

// evenHintRows breaks the hints into the fewest rows that a width allows, of about one length.
func (s *Scene) evenHintRows(hints []view.KeyHint, width float64) [][]view.KeyHint {
	rows := s.hintRows(hints, width)
	for even := s.hintsWidth(hints) / float64(max(len(rows), 1)); len(rows) > 1 && even < width; even += 2 * hintGap {
		if narrower := s.hintRows(hints, even); len(narrower) == len(rows) {
			return narrower
		}
	}
	return rows
}

// hintRows breaks the hints into rows of at most a width. Neighbours with one label stay together.
func (s *Scene) hintRows(hints []view.KeyHint, width float64) (rows [][]view.KeyHint) {
	start := 0
	for end := 0; end < len(hints); {
		next := end + 1
		for next < len(hints) && hints[next].Label == hints[end].Label {
			next++
		}
		if end > start && s.hintsWidth(hints[start:next]) > width {
			rows, start = append(rows, hints[start:end]), end
		}
		end = next
	}
	if start < len(hints) {
		rows = append(rows, hints[start:])
	}
	return rows
}

func (s *Scene) hintsWidth(hints []view.KeyHint) float64 {
	width := float64(-hintGap)
	for i := range hints {
		width += s.hintWidth(hints, i)
	}
	return width
}

func (s *Scene) hintStyle() style { return style{Size: 13, Color: s.Theme.Dim} }

// hintWidth leaves out a label that the next hint repeats.
func (s *Scene) hintWidth(hints []view.KeyHint, i int) float64 {
	width := s.capWidth(hints[i].Keys) + 3
	if i+1 < len(hints) && hints[i+1].Label == hints[i].Label {
		return width
	}
	return width + 3 + min(s.Width(hints[i].Label, s.hintStyle()), longestHint) + hintGap
}

func (s *Scene) capWidth(keys string) float64 {
	return max(s.Width(keys, s.hintStyle())+12, capHeight+2)
}

// keyStrip takes the foot of the page for the controls, with room for at least so many rows.
func (s *Scene) keyStrip(page *rect, hints []view.KeyHint, least int) {
	rows := s.evenHintRows(hints, page.W)
	strip := page.CutBottom(float64(max(len(rows), least))*hintHeight).Moved(0, 4)
	strip = strip.Centered(strip.W, float64(len(rows))*hintHeight)
	for _, row := range rows {
		line := strip.CutTop(hintHeight).Centered(s.hintsWidth(row), hintHeight)
		line.W += hintGap
		for i, hint := range row {
			box := line.CutLeft(s.hintWidth(row, i))
			s.offerKey(box, hint, true)
			s.keycap(box.CutLeft(s.capWidth(hint.Keys)), hint)
			if box.W > hintGap {
				s.Label(box.Inset(6, 0), hint.Label, s.hintStyle())
			}
		}
	}
}

func (s *Scene) offerKey(box rect, hint view.KeyHint, holds bool) {
	if hint.Press != "" {
		s.offer(box, Target{Role: Button, Key: engine.Key(hint.Press), Holds: holds})
	}
}

func (s *Scene) keycap(r rect, hint view.KeyHint) {
	face, ink := s.button(r.Centered(r.W, capHeight), 6, hint, false)
	s.Label(face, hint.Keys, style{Size: s.hintStyle().Size, Color: ink, Align: canvas.Center})
}

// button draws a blank key that sinks while it is held. It returns its face and the colour to print in.
func (s *Scene) button(r rect, corner float64, hint view.KeyHint, first bool) (rect, art.Color) {
	key, color, ink := engine.Key(hint.Press), s.Theme.Raised, s.Theme.Text
	held := slices.Contains(s.Held, key)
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
	s.Label(face, capitalized(hint.Label), style{Size: 16, Heavy: true, Color: ink, Align: canvas.Center})
}

func capitalized(text string) string {
	if text != "" && text[0] >= 'a' && text[0] <= 'z' {
		return string(text[0]-'a'+'A') + text[1:]
	}
	return text
}
