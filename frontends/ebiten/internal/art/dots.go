package art

import "puyo64/view"

// dots paints a variant's own picture, as large as fits the cell. Dots that have no hue of their own
// take the tile's colour.
func (p painter) dots(sprite *view.Sprite, own Color) {
	const extent = 0.9 // of the cell
	width, height := sprite.Size()
	side := extent / float64(max(width, height))
	left, top := (1-side*float64(width))/2, (1-side*float64(height))/2
	for y := range height {
		for x := range width {
			hue, filled := sprite.Dot(x, y)
			if !filled {
				continue
			}
			color := own
			if hue != view.Plain {
				color = p.Hue(hue)
			}
			dotLeft, dotTop := left+side*float64(x), top+side*float64(y)
			dot := box(dotLeft, dotTop, dotLeft+side, dotTop+side, 0)
			p.solid(dot.grown(p.line(0)/2), side/4, color) // grown, so that no seam shows between dots
		}
	}
}
