package scene

import (
	"math"

	"puyo64/frontends/ebiten/internal/art"
	"puyo64/view"
)

const (
	quietModules = 4 // the margin that a QR code needs on each side
	leastModule  = 2 // device pixels; a camera cannot read less
)

// codeSide returns the largest side up to room at which a code's modules are whole pixels, or 0 if it is too small.
func (s *Scene) codeSide(code *view.Code, room float64) float64 {
	modules := float64(code.Size + 2*quietModules)
	module := math.Floor(min(room, max(largestCode, modules*3)) * s.Scale / modules)
	if module < leastModule {
		return 0
	}
	return module * modules / s.Scale
}

// code draws a QR code in the middle of r, with one quad for each run of dark modules.
func (s *Scene) code(r rect, code *view.Code, side float64) {
	r = r.Centered(side, side)
	g := s.gridAt(r.X, r.Y, side/float64(code.Size+2*quietModules))
	s.Round(rect{X: g.x, Y: g.y, W: side, H: side}, 2*g.cell, art.White)
	for y := range code.Size {
		row := code.Dark[y*code.Size : (y+1)*code.Size]
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			run := g.cellAt(start+quietModules, y+quietModules)
			run.W *= float64(x - start)
			s.Fill(run, art.Black)
		}
	}
}
