package scene

import (
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

const (
	chipHeight = 21
	chipGap    = 4
	reportSize = 13
)

// inspector shows the schedule as a run of names, with what the lit one has done below it.
func (s *Scene) inspector(r rect, inspector *view.Inspector) {
	s.card(r, radius+4)
	r = r.Inset(margin, gap)
	s.Label(r.CutTop(26), inspector.Title, style{Size: 16, Heavy: true, Color: s.Theme.Emphasis})
	s.schedule(&r, inspector)
	s.Fill(r.CutTop(s.edgeWidth()), s.Theme.Edge)
	r.CutTop(chipGap)

	words := style{Size: reportSize, Color: s.Theme.Text}
	for _, text := range inspector.Lines {
		lines := s.Wrap(text, r.W-margin, words, 4)
		height := float64(max(len(lines), 1)) * reportSize * canvas.Leading
		if height > r.H {
			s.Label(r, "…", words)
			return
		}
		entry := r.CutTop(height + 1)
		for i, line := range lines {
			if i == 1 { // a hanging indent
				entry.CutLeft(margin)
			}
			s.Label(entry.CutTop(reportSize*canvas.Leading), line, words)
		}
	}
}

// schedule takes room from the top of r for the systems, in their order. Those that have run are bright.
func (s *Scene) schedule(r *rect, inspector *view.Inspector) {
	var line rect
	for i, name := range inspector.Systems {
		words := style{Size: 12, Heavy: true, Color: s.Theme.Dim, Align: canvas.Center}
		width := s.Width(name, words) + margin
		if width > line.W {
			if r.H < chipHeight {
				break
			}
			line = r.CutTop(chipHeight)
			r.CutTop(chipGap)
		}
		chip := line.CutLeft(width)
		line.CutLeft(chipGap)
		switch {
		case i == inspector.Current:
			s.Round(chip, 7, s.Theme.Accent)
			words.Color = s.Theme.OnAccent
		case i < inspector.Current:
			s.Round(chip, 7, s.Theme.Raised)
			words.Color = s.Theme.Text
		default:
			s.Outline(chip, 7, 1, s.Theme.Rim)
		}
		s.Label(chip, name, words)
	}
	r.CutTop(chipGap)
}
