package paint

import (
	"image"
	"slices"

	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// sheetPitch is the columns of a sheet's cell, with the gap after it.
const sheetPitch = 4

// sheetWidth counts the column of the rows' headings too, if they have any.
func sheetWidth(sheet *view.Sheet) int {
	if slices.ContainsFunc(sheet.Rows, func(row view.SheetRow) bool { return row.Heading != "" }) {
		return (len(sheet.Columns)+1)*sheetPitch + 1
	}
	return len(sheet.Columns)*sheetPitch + 1
}

// drawSheet draws a grid of cells under its title and headings, with blank rows between them if r has room.
func (p *Painter) drawSheet(r image.Rectangle, sheet *view.Sheet) {
	pitch := clamp((r.Dy()-2)/max(len(sheet.Rows), 1), 1, 2)
	left := r.Max.X - len(sheet.Columns)*sheetPitch
	cellAt := func(column, y int) image.Rectangle { return canvas.Box(left+column*sheetPitch, y, sheetPitch-1, 1) }
	p.Center(r, sheet.Title, canvas.Bold(p.Strong))
	for i, heading := range sheet.Columns {
		p.AlignRight(cellAt(i, r.Min.Y+1), heading, canvas.Plain(p.Ink(view.Cyan)))
	}
	for i, row := range sheet.Rows {
		y := r.Min.Y + 1 + (i+1)*pitch
		p.AlignRight(cellAt(-1, y), row.Heading, canvas.Plain(p.Ink(view.Cyan)))
		for j, cell := range row.Cells[:min(len(row.Cells), len(sheet.Columns))] {
			p.drawSheetCell(cellAt(j, y), cell)
		}
	}
}

func (p *Painter) drawSheetCell(r image.Rectangle, cell view.SheetCell) {
	if cell == (view.SheetCell{}) {
		return
	}
	fill, ink := p.Card, canvas.Plain(p.Dim)
	if cell.Hue != view.Plain {
		fill, ink = p.Face(cell.Hue), canvas.Bold(p.OnTile)
	}
	p.Fill(r, fill)
	p.AlignRight(r, cell.Label, ink)
	if cell.Selected {
		p.Put(r.Min.X-1, r.Min.Y, '[', canvas.Bold(p.Accent))
		p.Put(r.Max.X, r.Min.Y, ']', canvas.Bold(p.Accent))
	}
}
