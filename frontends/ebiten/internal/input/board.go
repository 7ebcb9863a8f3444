package input

import (
	"math"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

// Distances, in the scene's units.
const (
	flickLength = 18 // within trailTicks
	// swerve is how far a swipe must go another way to be a second direction.
	swerve = 36
	// leastStride is how far a drag must go to move a piece by one of a board's small cells.
	leastStride = 22
)

// longestTap is how many ticks a finger may be down and still have tapped, rather than rested.
const longestTap = 45

// stroke is what a finger has done on a board so far.
type stroke struct {
	from  point        // where its last step was made
	way   view.KeyRole // of that step
	steps int
}

var ways = map[app.Button]view.KeyRole{
	app.PadLeft: view.LeftKey, app.PadRight: view.RightKey, app.PadUp: view.UpKey, app.PadDown: view.DownKey,
}

func (p point) way() view.KeyRole { return ways[wayOf(p.x, p.y)] }

func sideways(way view.KeyRole) bool { return way == view.LeftKey || way == view.RightKey }

func isSideways(target scene.Target) bool { return sideways(target.Hint.Role) }

// handlesPiece reports whether a button is one that can land a piece.
func handlesPiece(target scene.Target) bool {
	return target.Hint.Role == view.DropKey || target.Hint.Role == view.DownKey
}

// drag follows a finger that has moved too far to be tapping.
func (r *Reader) drag(g *gesture) {
	switch g.handling {
	case scene.Dropping:
		r.dragPiece(g)
	case scene.Steering:
		r.swipe(g)
	}
}

// dragPiece moves the piece as far sideways as the finger has gone, wherever that began. A stroke
// that is mostly up or down moves nothing, so that a slanting flick lands where its ghost was.
func (r *Reader) dragPiece(g *gesture) {
	s := &g.stroke
	gone := g.at.minus(s.from)
	if !sideways(gone.way()) {
		if math.Abs(gone.y) > swerve*r.Scene.Scale {
			s.from = g.at
		}
		return
	}
	stride := math.Copysign(max(g.target.Cell(), leastStride*r.Scene.Scale), gone.x)
	for (g.at.x-s.from.x)/stride > 0.6 && r.isLive(g) {
		s.from = point{s.from.x + stride, g.at.y}
		s.steps++
		r.use(g.player, gone.way())
	}
}

// swipe makes one step for a stroke, however long, and another each time that it swerves.
func (r *Reader) swipe(g *gesture) {
	s := &g.stroke
	way := g.at.minus(s.from).way()
	switch {
	case way == s.way:
		s.from = g.at
	case s.steps == 0 || r.distance(g.at, s.from) >= swerve:
		*s = stroke{from: g.at, way: way, steps: s.steps + 1}
		r.use(g.player, way)
	}
}

// flick acts on how a finger was moving as it left a piece's board. A drag that has come to rest does nothing more.
func (r *Reader) flick(g *gesture) {
	if g.handling != scene.Dropping {
		return
	}
	last := g.at.minus(g.trail[0])
	length := last.length() / r.Scene.Scale
	steep := math.Abs(last.y) > 1.5*math.Abs(last.x)
	switch {
	case length < flickLength:
	case sideways(last.way()) && g.stroke.steps == 0:
		r.use(g.player, last.way())
	case steep && last.y < 0:
		r.use(g.player, view.TurnKey)
	case steep && (g.stroke.steps == 0 || length > swerve): // a drag's end often sags a little
		r.use(g.player, view.DropKey)
	}
}

// tapBoard acts at the place that was tapped. Where a piece falls, a tap on it or beside the board turns it.
func (r *Reader) tapBoard(g *gesture) {
	target := g.target
	switch {
	case r.now-g.tick > longestTap:
	case g.handling == scene.Dropping && target.Role != scene.Board:
		r.use(g.player, view.TurnKey)
	case target.OnBoard():
		r.App.Point(target.Index, target.Place(g.start.x, g.start.y), true)
	}
}

// paint acts at the cell where a drag began, and at each new one that it enters.
func (r *Reader) paint(g *gesture) {
	s, board := &g.stroke, g.target
	was, is := board.Place(s.from.x, s.from.y), board.Place(g.at.x, g.at.y)
	if s.steps == 0 {
		r.App.Point(board.Index, was, true)
	}
	s.steps++
	s.from = g.at
	entered := was.X/view.Unit != is.X/view.Unit || was.Y/view.Unit != is.Y/view.Unit
	if entered && r.Scene.At(g.at.x, g.at.y).OnBoard() {
		r.App.Point(board.Index, is, true)
	}
}
