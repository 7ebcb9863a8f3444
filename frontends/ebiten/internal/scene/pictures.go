package scene

import "puyo64/view"

// pictureGap is the space between pictures, in cells.
const pictureGap = 0.3

// extent returns the cells that pictures take side by side with gaps between them, and one above another.
func extent(pictures []view.Picture, gap float64) (across, down rect) {
	across.W, down.H = -gap, -gap
	for _, picture := range pictures {
		columns, rows := float64(max(picture.Columns, 1)), float64(max(picture.Rows, 1))
		across.W += columns + gap
		across.H = max(across.H, rows)
		down.W = max(down.W, columns)
		down.H += rows + gap
	}
	return across, down
}

// lineUp places pictures in r, across or down, whichever shows them larger. It returns their
// cell and the box of each.
func lineUp(r rect, pictures []view.Picture, gap, largest float64) (cell float64, boxes []rect) {
	across, down := extent(pictures, gap)
	cellAcross := min(r.W/across.W, r.H/across.H, largest)
	cellDown := min(r.W/down.W, r.H/down.H, largest)
	if cellAcross >= cellDown {
		r = r.Centered(across.W*cellAcross, across.H*cellAcross)
		for _, picture := range pictures {
			boxes = append(boxes, r.CutLeft(float64(picture.Columns)*cellAcross))
			r.CutLeft(gap * cellAcross)
		}
		return cellAcross, boxes
	}
	r = r.Centered(down.W*cellDown, down.H*cellDown)
	for _, picture := range pictures {
		boxes = append(boxes, r.CutTop(float64(picture.Rows)*cellDown))
		r.CutTop(gap * cellDown)
	}
	return cellDown, boxes
}

func (s *Scene) pictures(r rect, pictures []view.Picture, largest float64) {
	cell, boxes := lineUp(r, pictures, pictureGap, largest)
	for i, box := range boxes {
		s.picture(box, pictures[i], cell)
	}
}
