package scene

import (
	"slices"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/view"
)

// The measures of a sheet.
const (
	sheetTitle       = 30
	sheetHeading     = 20
	largestSheetCell = 52
)

// sheetColumns counts the column of the rows' headings too, if they have any.
func sheetColumns(sheet *view.Sheet) int {
	if slices.ContainsFunc(sheet.Rows, func(row view.SheetRow) bool { return row.Heading != "" }) {
		return len(sheet.Columns) + 1
	}
	return max(len(sheet.Columns), 1)
}

// sheetHeight returns how much of r's height a sheet fills.
func sheetHeight(r rect, sheet *view.Sheet) float64 {
	cell := min((r.W-2*gap)/float64(sheetColumns(sheet)), largestSheetCell)
	return min(r.H, sheetTitle+sheetHeading+2*gap+cell*float64(len(sheet.Rows)))
}

// sheet draws a grid of cells under its title and headings, on a card at the top of r.
func (s *Scene) sheet(r rect, sheet *view.Sheet) {
	r.H = sheetHeight(r, sheet)
	s.card(r, radius+4)
	r = r.Inset(gap, gap)
	s.Label(r.CutTop(sheetTitle), sheet.Title, style{Size: 18, Heavy: true, Color: s.Theme.Text, Align: canvas.Center})
	columns := sheetColumns(sheet)
	first := columns - len(sheet.Columns)
	heading := style{Size: 12, Heavy: true, Color: s.Theme.Dim, Align: canvas.Center}
	headings := r.CutTop(sheetHeading)
	for i, text := range sheet.Columns {
		s.Label(headings.Cell(first+i, columns, 1, 0), text, heading)
	}
	for i, row := range sheet.Rows {
		line := r.Cell(i, 1, len(sheet.Rows), 0)
		s.Label(line.Cell(0, columns, 1, 0), row.Heading, heading)
		for j, cell := range row.Cells[:min(len(row.Cells), len(sheet.Columns))] {
			s.sheetCell(line.Cell(first+j, columns, 1, 0).Inset(1.5, 1.5), cell)
		}
	}
}

func (s *Scene) sheetCell(r rect, cell view.SheetCell) {
	if cell == (view.SheetCell{}) {
		return
	}
	corner := min(r.W, r.H) / 4
	fill, ink := s.Theme.Well.Fade(0.5), s.Theme.Dim
	if cell.Hue != view.Plain {
		fill, ink = s.Theme.Hue(cell.Hue), art.Ink
	}
	s.Round(r, corner, fill)
	if cell.Selected {
		s.Outline(r.Inset(-1.5, -1.5), corner+1.5, 2.5, s.Theme.Text)
	}
	note := style{Size: 10, Color: ink, Align: canvas.Center}
	if cell.Note != "" && r.H >= 32 && s.Fits(r.W, cell.Note, note) {
		s.Label(r.CutBottom(14).Moved(0, -2), cell.Note, note)
	}
	s.Label(r, cell.Label, style{Size: clamp(min(r.W/2.2, r.H*0.7), 9, 17), Heavy: true, Color: ink, Align: canvas.Center})
}
