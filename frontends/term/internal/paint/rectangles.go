package paint

import (
	"image"

	"puyo64/frontends/term/internal/canvas"
)

// takeTop removes rows from the top of an area, as far as it has them, and returns them.
func takeTop(area *image.Rectangle, rows int) image.Rectangle {
	taken := canvas.Box(area.Min.X, area.Min.Y, area.Dx(), min(rows, area.Dy()))
	area.Min.Y = taken.Max.Y
	return taken
}

// takeBottom is takeTop for the other end.
func takeBottom(area *image.Rectangle, rows int) image.Rectangle {
	taken := *area
	taken.Min.Y = max(area.Max.Y-max(rows, 0), area.Min.Y)
	area.Max.Y = taken.Min.Y
	return taken
}

// rowsOf returns so many rows as wide as r, from its row first. They may lie below it.
func rowsOf(r image.Rectangle, first, count int) image.Rectangle {
	return canvas.Box(r.Min.X, r.Min.Y+first, r.Dx(), count)
}

func rowOf(r image.Rectangle, n int) image.Rectangle { return rowsOf(r, n, 1) }

// narrowed returns the middle of r, at most so wide.
func narrowed(r image.Rectangle, width int) image.Rectangle {
	return canvas.Centered(image.Pt(min(r.Dx(), width), r.Dy()), r)
}

// shortened returns the middle of r, at most so tall.
func shortened(r image.Rectangle, height int) image.Rectangle {
	return canvas.Centered(image.Pt(r.Dx(), min(r.Dy(), height)), r)
}

// alignedWith returns the part of a band that is so wide, as nearly in line with a frame as it can be.
func alignedWith(frame, band image.Rectangle, width int) image.Rectangle {
	width = min(max(width, 1), band.Dx())
	x := clamp(frame.Min.X+(frame.Dx()-width)/2, band.Min.X, band.Max.X-width)
	return canvas.Box(x, band.Min.Y, width, band.Dy())
}

func clamp(n, low, high int) int { return max(min(n, high), low) }

// follow moves a window, which shows so many of a total from first on, just enough to keep
// a margin around its focus. It returns the new first.
func follow(first, focus, shown, total, margin int) int {
	first = clamp(first, focus+margin+1-shown, focus-margin)
	return clamp(first, 0, total-shown)
}
