package paint

import (
	"image"

	"puyo64/engine"
	"puyo64/frontends/term/internal/canvas"
	"puyo64/view"
)

// button is a key hint that can be clicked.
type button struct {
	area image.Rectangle
	key  engine.Key
}

// Target is what a click means: a key, if it has one, or else a place on a board.
type Target struct {
	Key   engine.Key
	Board int
	At    view.Point
}

// TargetAt returns what the last picture had at a character, if the screen is still that one and takes clicks.
func (p *Painter) TargetAt(s *view.Screen, at image.Point) (target Target, found bool) {
	hadDialog := !p.dialogArea.Empty()
	if !s.Pointer || !p.isLastPictureOf(s) || hadDialog != (s.Dialog != nil) {
		return Target{}, false
	}
	for _, b := range p.buttons {
		if at.In(b.area) {
			return Target{Key: b.key}, true
		}
	}
	for _, l := range p.layouts {
		cells := canvas.Box(l.sheet.Origin.X, l.sheet.Origin.Y, l.board.Columns*l.pitch.X, l.board.Rows*l.pitch.Y)
		if !hadDialog && at.In(cells.Intersect(l.frame)) {
			return Target{Board: l.player, At: l.sheet.PointAt(at)}, true
		}
	}
	return Target{}, false
}
