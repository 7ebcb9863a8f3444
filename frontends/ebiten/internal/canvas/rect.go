package canvas

// Rect is a box, in layout units unless its use says otherwise.
type Rect struct{ X, Y, W, H float64 }

// Around returns the box of a size whose middle is at x, y.
func Around(x, y, w, h float64) Rect { return Rect{x - w/2, y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// Middle returns the centre.
func (r Rect) Middle() (x, y float64) { return r.X + r.W/2, r.Y + r.H/2 }

// Centered returns a box of a size with the same middle.
func (r Rect) Centered(w, h float64) Rect { return Around(r.X+r.W/2, r.Y+r.H/2, w, h) }

// Inset returns r with margins taken off its sides and off its top and bottom.
func (r Rect) Inset(x, y float64) Rect { return r.Centered(max(r.W-2*x, 0), max(r.H-2*y, 0)) }

// Moved returns r at another place.
func (r Rect) Moved(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W, r.H} }

// Times returns r in units that are so many times smaller.
func (r Rect) Times(scale float64) Rect {
	return Rect{r.X * scale, r.Y * scale, r.W * scale, r.H * scale}
}

// Union returns the least box round r and other. An empty box counts for nothing.
func (r Rect) Union(other Rect) Rect {
	switch {
	case r.Empty():
		return other
	case other.Empty():
		return r
	}
	x, y := min(r.X, other.X), min(r.Y, other.Y)
	return Rect{x, y, max(r.Right(), other.Right()) - x, max(r.Bottom(), other.Bottom()) - y}
}

// Contains reports whether a point lies in r.
func (r Rect) Contains(x, y float64) bool {
	return x >= r.X && y >= r.Y && x < r.Right() && y < r.Bottom()
}

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Intersect returns what r and other share.
func (r Rect) Intersect(other Rect) Rect {
	x, y := max(r.X, other.X), max(r.Y, other.Y)
	return Rect{x, y, max(min(r.Right(), other.Right())-x, 0), max(min(r.Bottom(), other.Bottom())-y, 0)}
}

// CutTop takes a strip off the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	h = min(h, r.H)
	r.Y += h
	r.H -= h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	h = min(h, r.H)
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	w = min(w, r.W)
	r.X += w
	r.W -= w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	w = min(w, r.W)
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Cell returns the i-th of the equal parts of r, counted along the rows, with gaps between them.
func (r Rect) Cell(i, columns, rows int, gap float64) Rect {
	w, h := (r.W+gap)/float64(columns), (r.H+gap)/float64(rows)
	return Rect{r.X + float64(i%columns)*w, r.Y + float64(i/columns)*h, w - gap, h - gap}
}
