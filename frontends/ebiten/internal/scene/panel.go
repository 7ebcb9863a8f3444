package scene

import (
	"slices"

	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// panelSize is the measures of a panel's parts.
type panelSize struct{ pad, label, value, note, bar, cell float64 }

var (
	largePanel  = panelSize{pad: 11, label: 14, value: 28, note: 12, bar: 10, cell: 46}
	mediumPanel = panelSize{pad: 8, label: 12, value: 22, note: 11, bar: 8, cell: 32}
	smallPanel  = panelSize{pad: 5, label: 11, value: 16, note: 10, bar: 6, cell: 20}
	shelfPanel  = panelSize{pad: 4, label: 11, value: 20, note: 10, bar: 5, cell: 30}
)

// smallestValue is the size below which a panel's value goes on two lines.
const smallestValue = 12

func (z panelSize) sidePad() float64 { return z.pad*0.7 + 1 }

// valueHeight returns what a panel's value needs in a panel of a width.
func (s *Scene) valueHeight(panel view.Panel, size panelSize, width float64) float64 {
	switch {
	case panel.Value == "":
		return 0
	case s.Fits(width-2*size.sidePad(), panel.Value, style{Size: smallestValue, Heavy: true}):
		return size.value * 1.15
	}
	return 2 * smallestValue * canvas.Leading
}

// textHeight returns what a panel needs at a width, but for its pictures.
func (s *Scene) textHeight(panel view.Panel, size panelSize, width float64) float64 {
	height := 2*size.pad + size.label*canvas.Leading + s.valueHeight(panel, size, width)
	if panel.Note != "" {
		height += size.note * canvas.Leading
	}
	if panel.Need > 0 {
		height += size.bar * 1.4
	}
	return height
}

func (s *Scene) panelHeight(panel view.Panel, size panelSize, width float64) float64 {
	height := s.textHeight(panel, size, width)
	for _, picture := range panel.Pictures {
		across := min(size.cell*2.2, width-2*size.pad)
		cell := min(size.cell, across/float64(max(picture.Columns, 1)))
		height += (float64(picture.Rows) + pictureGap) * cell
	}
	return height
}

func (s *Scene) columnHeight(panels []view.Panel, size panelSize, width float64) float64 {
	height := -size.pad * 0.8
	for _, panel := range panels {
		height += s.panelHeight(panel, size, width) + size.pad*0.8
	}
	return height
}

// sizeFor returns the largest size at which panels fit down r. With the smallest print, pictures take the room that
// is left, since the next pieces are what a player looks at most.
func (s *Scene) sizeFor(r rect, panels []view.Panel) panelSize {
	fits := func(size panelSize) bool { return s.columnHeight(panels, size, r.W) <= r.H }
	for _, size := range []panelSize{largePanel, mediumPanel} {
		if fits(size) {
			return size
		}
	}
	size := smallPanel
	size.cell = mediumPanel.cell
	for size.cell > smallPanel.cell && !fits(size) {
		size.cell--
	}
	return size
}

// withoutNotes returns a copy of panels in which only the first so many have their notes.
func withoutNotes(panels []view.Panel, kept int) []view.Panel {
	panels = slices.Clone(panels)
	for i := kept; i < len(panels); i++ {
		panels[i].Note = ""
	}
	return panels
}

// panelColumn stacks panels down r, as large as fits. If even the smallest do not, the last notes are left out,
// and then the last panels.
func (s *Scene) panelColumn(r rect, panels []view.Panel) {
	size := s.sizeFor(r, panels)
	for kept := len(panels) - 1; kept >= 0 && s.columnHeight(panels, size, r.W) > r.H; kept-- {
		panels = withoutNotes(panels, kept)
	}
	for _, panel := range panels {
		height := s.panelHeight(panel, size, r.W)
		if height <= r.H+0.01 {
			s.panel(r.CutTop(height), panel, size)
			r.CutTop(size.pad * 0.8)
		}
	}
}

const (
	shelfHeight = 54
	shelfGap    = 5
)

// shelfWidth returns what panels need side by side, in small print.
func (s *Scene) shelfWidth(panels []view.Panel) float64 {
	width := float64(-shelfGap)
	for _, panel := range panels {
		across, _ := extent(panel.Pictures, pictureGap)
		inside := max(
			s.Width(panel.Label, style{Size: shelfPanel.label}),
			s.Width(panel.Value, style{Size: 15, Heavy: true}),
			s.Width(panel.Note, style{Size: shelfPanel.note})*0.9,
			across.W*min(16, 30/max(across.H, 1)),
		)
		width += clamp(inside+2*shelfPanel.sidePad()+2, 48, 180) + shelfGap
	}
	return width
}

// shelves breaks panels into the fewest rows of about one length, to lie above a board.
func (s *Scene) shelves(panels []view.Panel, width float64) [][]view.Panel {
	return evenlyBroken(panels, width, s.shelfWidth)
}

func shelvesHeight(rows [][]view.Panel) float64 { return float64(len(rows)) * (shelfHeight + shelfGap) }

func (s *Scene) panelShelves(r rect, rows [][]view.Panel) {
	for _, row := range rows {
		line := r.CutTop(shelfHeight)
		spare := (line.W - s.shelfWidth(row)) / float64(len(row))
		for i, panel := range row {
			place := line.CutLeft(s.shelfWidth(row[i:i+1]) + spare)
			size := shelfPanel
			if s.textHeight(panel, size, place.W) > place.H {
				size.value = 16
			}
			s.panel(place, panel, size)
			line.CutLeft(shelfGap)
		}
		r.CutTop(shelfGap)
	}
}

func (s *Scene) panel(r rect, panel view.Panel, size panelSize) {
	corner := min(radius, size.pad*1.8)
	s.card(r, corner)
	label, value, fill := s.Theme.Dim, s.Theme.Text, s.Theme.Good
	switch panel.Role {
	case view.Score:
		value = s.Theme.Emphasis
		s.scorePanel = r
	case view.Warning:
		label, value, fill = s.Theme.Bad, s.Theme.Bad, s.Theme.Bad
		s.Outline(r, corner, 2, s.Theme.Bad.Fade(0.5+0.5*s.pulse(36)))
	}
	valueHeight := s.valueHeight(panel, size, r.W)
	r = r.Inset(size.sidePad(), size.pad)
	heading := style{Size: size.label, Color: label, Align: canvas.Center}
	s.Label(r.CutTop(size.label*canvas.Leading), panel.Label, heading)
	if panel.Value != "" {
		words := style{Size: size.value, Heavy: true, Color: value, Align: canvas.Center}
		words.Size = clamp(size.value*r.W/(s.Width(panel.Value, words)+4), smallestValue, size.value)
		s.Paragraph(r.CutTop(valueHeight), panel.Value, words)
	}
	if panel.Need > 0 {
		track := r.CutTop(size.bar * 1.4)
		s.bar(track.CutBottom(size.bar).Inset(2, 0), clamp(float64(panel.Have)/float64(panel.Need), 0, 1), fill)
	}
	if panel.Note != "" && r.H >= size.note*0.9 && s.Fits(r.W+4, panel.Note, style{Size: 10}) {
		words := style{Size: size.note, Color: s.Theme.Dim, Align: canvas.Center}
		s.Label(r.CutBottom(size.note*canvas.Leading).Inset(-2, 0), panel.Note, words)
	}
	r.CutTop(size.pad / 4)
	s.pictures(r, panel.Pictures, size.cell)
}
