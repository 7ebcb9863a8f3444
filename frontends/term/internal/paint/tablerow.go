package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// The measures of a menu's row that has cells, in columns.
const (
	tableValue        = 6
	shortestTableName = 14
	widestTableCell   = 3
)

func isTable(menu view.Menu) bool {
	return slices.ContainsFunc(menu.Items, func(item view.Item) bool { return len(item.Cells) > 0 })
}

// drawTableRow draws a row or a heading with its cells. Rows with as many cells have them in the same columns.
func (p *Painter) drawTableRow(r image.Rectangle, item view.Item, selected bool) {
	count := len(item.Cells)
	pitch := clamp((r.Dx()-shortestTableName-tableValue-2)/count, 1, widestTableCell)
	left := r.Max.X - tableValue - count*pitch
	name := canvas.Box(r.Min.X, r.Min.Y, left-r.Min.X, 1)
	if item.Heading {
		p.drawHeading(name, item.Label)
		p.drawColumnHeadings(canvas.Box(left, r.Min.Y, count*pitch, 1), item.Cells, pitch)
		return
	}
	p.drawItem(name, view.Item{Label: item.Label}, selected)
	p.AlignRight(r, item.Value, canvas.Plain(p.Dim))
	for i, cell := range item.Cells {
		p.drawSheetCell(canvas.Box(left+i*pitch, r.Min.Y, pitch, 1), cell)
	}
}

// drawColumnHeadings leaves out any that would touch the next.
func (p *Painter) drawColumnHeadings(r image.Rectangle, headings []view.SheetCell, pitch int) {
	free := r.Max.X
	for i := len(headings) - 1; i >= 0; i-- {
		end := r.Min.X + (i+1)*pitch
		if end <= free {
			start := end - p.Width(headings[i].Label)
			p.Text(start, r.Min.Y, headings[i].Label, canvas.Plain(p.Ink(view.Cyan)))
			free = start - 1
		}
	}
}
