package scene

import (
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// panelSize is the measures of a panel's parts.
type panelSize struct{ pad, label, value, note, bar, cell float64 }

// panelSizes are tried in order until a column of panels fits.
var panelSizes = []panelSize{
	{pad: 11, label: 14, value: 28, note: 12, bar: 10, cell: 46},
	{pad: 8, label: 12, value: 22, note: 11, bar: 8, cell: 32},
	{pad: 5, label: 11, value: 16, note: 10, bar: 6, cell: 20},
}

// height returns what a panel needs at a width.
func (z panelSize) height(panel view.Panel, width float64) float64 {
	height := z.textHeight(panel)
	for _, picture := range panel.Pictures {
		cell := min(z.cell, z.cell*2.2/float64(max(picture.Columns, 1)), (width-2*z.pad)/float64(max(picture.Columns, 1)))
		height += (float64(picture.Rows) + pictureGap) * cell
	}
	return height
}

func (z panelSize) textHeight(panel view.Panel) float64 {
	height := 2*z.pad + z.label*canvas.Leading
	if panel.Value != "" {
		height += z.value * 1.15
	}
	if panel.Note != "" {
		height += z.note * canvas.Leading
	}
	if panel.Need > 0 {
		height += z.bar * 1.4
	}
	return height
}

// panelColumn stacks panels down r, as large as fits. If even the smallest do not, the last are left out.
func (s *Scene) panelColumn(r rect, panels []view.Panel) {
	var size panelSize
	for _, size = range panelSizes {
		if size.columnHeight(panels, r.W) <= r.H {
			break
		}
	}
	for _, panel := range panels {
		if height := size.height(panel, r.W); height <= r.H+0.01 {
			s.panel(r.CutTop(height), panel, size)
			r.CutTop(size.pad * 0.8)
		}
	}
}

func (z panelSize) columnHeight(panels []view.Panel, width float64) float64 {
	height := -z.pad * 0.8
	for _, panel := range panels {
		height += z.height(panel, width) + z.pad*0.8
	}
	return height
}

const (
	shelfPanelWidth  = 84
	shelfPanelHeight = 54
	shelfGap         = 5
)

// span is how many places on a shelf a panel takes.
func span(panel view.Panel) int { return 1 + min(len(panel.Pictures)/2, 2) }

// shelves breaks panels into rows of about equal length, to lie above a board.
func shelves(panels []view.Panel, width float64) (rows [][]view.Panel) {
	total, most := spans(panels), max(int(width/shelfPanelWidth), 1)
	count := max((total+most-1)/most, 1)
	for places := (total + count - 1) / count; len(panels) > 0; {
		end := 1
		for end < len(panels) && spans(panels[:end]) < places && spans(panels[:end+1]) <= most {
			end++
		}
		rows, panels = append(rows, panels[:end]), panels[end:]
	}
	return rows
}

func spans(panels []view.Panel) (total int) {
	for _, panel := range panels {
		total += span(panel)
	}
	return total
}

func shelvesHeight(rows [][]view.Panel) float64 {
	return float64(len(rows)) * (shelfPanelHeight + shelfGap)
}

func (s *Scene) panelShelves(r rect, rows [][]view.Panel) {
	for _, row := range rows {
		line := r.CutTop(shelfPanelHeight)
		place := (line.W + shelfGap) / float64(spans(row))
		for _, panel := range row {
			size := panelSize{pad: 4, label: 11, value: 20, note: 10, bar: 5, cell: 30}
			if size.textHeight(panel) > line.H {
				size.value = 16
			}
			s.panel(line.CutLeft(place*float64(span(panel))-shelfGap), panel, size)
			line.CutLeft(shelfGap)
		}
		r.CutTop(shelfGap)
	}
}

func (s *Scene) panel(r rect, panel view.Panel, size panelSize) {
	s.card(r, min(radius, size.pad*1.8))
	label, value, fill := s.Theme.Dim, s.Theme.Text, s.Theme.Good
	switch panel.Role {
	case view.Score:
		value, s.scorePanel = s.Theme.Emphasis, r
	case view.Warning:
		label, value, fill = s.Theme.Bad, s.Theme.Bad, s.Theme.Bad
		s.Outline(r, min(radius, size.pad*1.8), 2, s.Theme.Bad.Fade(0.5+0.5*s.pulse(36)))
	}
	r = r.Inset(size.pad*0.7+1, size.pad)
	s.Label(r.CutTop(size.label*canvas.Leading), panel.Label, style{Size: size.label, Color: label, Align: canvas.Center})
	if panel.Value != "" {
		words := style{Size: size.value, Heavy: true, Color: value, Align: canvas.Center}
		words.Size = clamp(size.value*r.W/(s.Width(panel.Value, words)+4), 11, size.value)
		s.Label(r.CutTop(size.value*1.15), panel.Value, words)
	}
	if panel.Need > 0 {
		track := r.CutTop(size.bar * 1.4)
		s.bar(track.CutBottom(size.bar).Inset(2, 0), clamp(float64(panel.Have)/float64(panel.Need), 0, 1), fill)
	}
	if panel.Note != "" && r.H >= size.note*0.9 && s.Fits(r.W+4, panel.Note, style{Size: 10}) {
		s.Label(r.CutBottom(size.note*canvas.Leading).Inset(-2, 0), panel.Note, style{Size: size.note, Color: s.Theme.Dim, Align: canvas.Center})
	}
	r.CutTop(size.pad / 4)
	s.pictures(r, panel.Pictures, size.cell)
}
