package scene

import (
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// The measures of a menu's row that has cells.
const (
	tableRowHeight    = 38
	tableValue        = 46
	shortestTableName = 172
	widestTableCell   = 30
	tightestTableCell = 17 // beside a name. Tighter cells go under it.
)

// tableRow draws a row or a heading with its cells. Rows with as many cells have them in the same columns.
func (s *Scene) tableRow(row rect, item view.Item, selected bool) {
	if selected {
		s.Outline(row.Inset(1, 0.5), radius-4, 2, s.Theme.Accent)
	}
	row = row.Inset(gap, 2)
	count := float64(len(item.Cells))
	name := style{Size: 16, Heavy: selected, Color: s.Theme.Text}
	pitch := min((row.W-shortestTableName-tableValue)/count, widestTableCell)
	var cells, value rect
	if pitch >= tightestTableCell {
		value = row.CutRight(tableValue)
		cells = row.CutRight(pitch * count)
		cells = cells.Centered(cells.W, min(cells.H, pitch+4))
	} else {
		cells = row.CutBottom(min(row.H/2, tightestTableCell)).Moved(0, -1)
		value = row.CutRight(tableValue)
		name.Size = 14
	}
	if item.Heading {
		name = style{Size: 12, Heavy: true, Color: s.Theme.Dim}
	}
	s.legend(row, item.Label, name)
	s.Label(value, item.Value, style{Size: 13, Color: s.Theme.Dim, Align: canvas.Right})
	for i, cell := range item.Cells {
		s.tableCell(cells.Cell(i, len(item.Cells), 1, 0), cell, item.Heading)
	}
}

func (s *Scene) tableCell(r rect, cell view.SheetCell, isHeading bool) {
	label := style{Size: clamp(r.W*0.7, 10, 14), Heavy: true, Color: s.Theme.Dim, Align: canvas.Center}
	switch {
	case isHeading:
		label = style{Size: clamp(r.W*0.6, 9, 12), Color: s.Theme.Dim, Align: canvas.Center}
	case cell.Hue == view.Plain:
		s.Round(r.Inset(1, 0), 3, s.Theme.Well.Fade(0.5))
	default:
		s.Round(r.Inset(1, 0), 3, s.Theme.Hue(cell.Hue))
		label.Color = art.Ink
	}
	s.Label(r.Inset(-2, 0), cell.Label, label)
}
