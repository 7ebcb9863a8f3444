package input

import (
	"math"
	"slices"

	"puyo64/app"
	"puyo64/frontends/ebiten/internal/scene"
)

// Distances, in the scene's units.
const (
	slip = 12 // a finger that stays nearer than this to where it came down has tapped
	spot = 44 // two presses that are nearer than this are on one spot
)

// Times, in ticks.
const (
	// A press on the spot of the last is the second half of a double tap, if the first brought up
	// another screen or piece no longer ago than this.
	screenEcho = 26
	pieceEcho  = 15
	// bounce is how long a tap on a board may take to land its piece.
	bounce = 6
	// trailTicks is the time over which a finger's speed is measured.
	trailTicks = 12
	// dwell is how long a thumb must be on a direction that it has slid to, rather than across.
	dwell = 4
)

// Phase is what a finger has done.
type Phase uint8

// The phases.
const (
	Began Phase = iota
	Moved
	Ended
	Cancelled // the system has taken the touch for itself
)

// Touch is one step of a finger.
type Touch struct {
	Phase Phase
	ID    int
	X, Y  float64
}

type point struct{ x, y float64 }

func (p point) minus(q point) point { return point{p.x - q.x, p.y - q.y} }
func (p point) length() float64     { return math.Hypot(p.x, p.y) }

// press is where a gesture began, and what was on show.
type press struct {
	start  point
	moment app.Moment
	tick   int // when it began or, once it has, when it ended
}

// gesture is one press of a finger or of the mouse's button, until it lifts.
type gesture struct {
	press
	id       int
	target   scene.Target
	handling scene.Handling
	player   int
	at       point
	trail    [trailTicks]point // where it was in the last ticks, the oldest first
	stroke   stroke

	dead    bool // it does nothing
	noTap   bool // it has moved, or it is the second half of a double tap
	dragged bool
	holding bool // its target's key is down
	sliding int  // for how many ticks it has been on another button
}

// follow takes one step of a finger or of the mouse.
func (r *Reader) follow(touch Touch) {
	at := point{touch.X, touch.Y}
	i := slices.IndexFunc(r.gestures, func(g *gesture) bool { return g.id == touch.ID })
	if i >= 0 {
		g := r.gestures[i]
		if touch.Phase == Moved || touch.Phase == Ended {
			r.move(g, at)
		}
		if touch.Phase != Moved {
			r.gestures = slices.Delete(r.gestures, i, i+1)
			r.end(g, touch.Phase == Ended)
		}
	}
	if touch.Phase == Began {
		r.begin(touch.ID, at)
	}
}

// Cancel ends every gesture with no action, as when the window has changed under the fingers.
func (r *Reader) Cancel() {
	for _, g := range r.gestures {
		r.end(g, false)
	}
	r.gestures = r.gestures[:0]
}

func (r *Reader) begin(id int, at point) {
	target := r.Scene.At(at.x, at.y)
	g := &gesture{id: id, target: target, handling: scene.HandlingOf(r.App.Screen()), at: at}
	g.player = target.Hint.Board
	if onOrBesideBoard(target) {
		g.player = r.playerAt(target.Index)
	}
	g.press = press{start: at, moment: r.shown[g.player], tick: r.now}
	g.stroke.from = at
	for i := range g.trail {
		g.trail[i] = at
	}
	g.dead = slices.ContainsFunc(r.gestures, g.competesWith)
	caught := r.Scene.Catch()
	g.noTap = caught || r.echoes(g)
	r.gestures = append(r.gestures, g)
	if r.isLive(g) && !g.noTap {
		r.touchDown(g)
	}
}

func onOrBesideBoard(target scene.Target) bool {
	return target.OnBoard() || target.Role == scene.Beside
}

// competesWith reports whether two fingers are on one thing, where only the first counts.
func (g *gesture) competesWith(other *gesture) bool {
	oneBoard := onOrBesideBoard(g.target) && onOrBesideBoard(other.target) && g.player == other.player
	return oneBoard || g.target.InMenu() && other.target.InMenu() || g.target.Same(other.target)
}

// echoes reports whether a gesture is the second half of a double tap, whose first half has changed what is there.
func (r *Reader) echoes(g *gesture) bool {
	if r.last.tick == 0 || r.distance(g.start, r.last.start) > spot {
		return false
	}
	age := r.now - r.last.tick
	switch {
	case g.moment.Screen != r.last.moment.Screen:
		return age < screenEcho
	case g.handling != scene.Dropping || isSideways(g.target):
		return false
	case g.moment.Piece != r.last.moment.Piece:
		return age < pieceEcho
	}
	return g.target.Role == scene.Board && age < bounce
}

// isLive reports whether what a gesture began on is still there. Only what handles a piece ends with it.
func (r *Reader) isLive(g *gesture) bool {
	now := r.App.Moment(g.player)
	if onOrBesideBoard(g.target) || handlesPiece(g.target) {
		return !g.dead && now == g.moment
	}
	return !g.dead && now.Screen == g.moment.Screen
}

func (r *Reader) distance(a, b point) float64 { return a.minus(b).length() / r.Scene.Scale }

// touchDown does what needs no waiting for the finger to move or lift.
func (r *Reader) touchDown(g *gesture) {
	target := g.target
	switch {
	case target.Holds:
		g.holding = true
		r.App.Press(target.Key())
	case target.Role == scene.Timeline:
		r.App.Seek(target.Tick(g.at.x))
	case target.OnBoard() && g.id == mouseID:
		g.stroke.steps++
		r.App.Point(target.Index, target.Place(g.at.x, g.at.y), true)
	}
}

func (r *Reader) move(g *gesture, to point) {
	from := g.at
	g.at = to
	if r.distance(to, g.start) >= slip {
		g.dragged = true
	}
	if to == from || !r.isLive(g) {
		return
	}
	switch {
	case g.target.Role == scene.Timeline:
		r.App.Seek(g.target.Tick(to.x))
	case g.target.InMenu() && g.dragged:
		r.Scene.Scroll(from.y - to.y)
	case g.target.OnBoard() && g.handling == scene.Painting && g.dragged:
		r.paint(g)
	case onOrBesideBoard(g.target) && g.id != mouseID && g.dragged:
		r.drag(g)
	}
}

// linger lets a tick pass for a gesture.
func (r *Reader) linger(g *gesture) {
	copy(g.trail[:], g.trail[1:])
	g.trail[trailTicks-1] = g.at
	if g.holding && scene.IsDirection(g.target.Hint) {
		r.slide(g)
	}
}

// slide lets a thumb go from one direction's button to another's without lifting.
func (r *Reader) slide(g *gesture) {
	under := r.Scene.At(g.at.x, g.at.y)
	edge := slip / 2 * r.Scene.Scale
	arrived := under.Holds && scene.IsDirection(under.Hint) && under.Box.Inset(edge, edge).Contains(g.at.x, g.at.y)
	if !arrived || under.Same(g.target) || !r.isLive(g) {
		g.sliding = 0
		return
	}
	g.sliding++
	if g.sliding >= dwell {
		r.App.Release(g.target.Key())
		g.target = under
		r.App.Press(under.Key())
	}
}

// end lets go of a gesture, which acts only if the finger was lifted.
func (r *Reader) end(g *gesture, lifted bool) {
	if g.holding {
		r.App.Release(g.target.Key())
	}
	if lifted && !g.holding && r.isLive(g) {
		r.lift(g)
	}
	switch {
	case !g.noTap && g.target.Role != scene.Nothing:
		r.last = g.press
		r.last.tick = r.now
	case g.moment.Screen != r.last.moment.Screen && r.distance(g.start, r.last.start) <= spot:
		r.last.tick = r.now // drumming on a spot is ignored until it rests
	}
}

func (r *Reader) lift(g *gesture) {
	switch {
	case g.target.InMenu() && g.dragged:
		const recent = 5
		r.Scene.Fling((g.trail[trailTicks-recent].y - g.at.y) / recent)
	case g.target.Role == scene.Card:
		r.turnCard(g)
	case onOrBesideBoard(g.target) && g.id == mouseID:
	case onOrBesideBoard(g.target) && g.dragged:
		r.flick(g)
	case g.noTap:
	case onOrBesideBoard(g.target):
		r.tapBoard(g)
	case r.Scene.At(g.at.x, g.at.y).Same(g.target): // sliding off cancels
		r.tap(g.target)
	}
}

// turnCard goes to the next card for a swipe to the left, as if the card were pushed aside, and back for the reverse.
func (r *Reader) turnCard(g *gesture) {
	if r.distance(g.at, g.start) >= swerve {
		way := g.start.minus(g.at).way()
		if sideways(way) {
			r.use(0, way)
		}
	}
}

func (r *Reader) tap(target scene.Target) {
	switch {
	case target.Role == scene.Button:
		r.tapKey(target.Key())
	case target.Role == scene.Row && target.Previews:
		r.App.Select(target.Index)
		r.Scene.Pointed(target.Index)
	case target.Role == scene.Row:
		r.App.Choose(target.Index)
	case target.Role == scene.Less:
		r.App.Adjust(target.Index, -1)
	case target.Role == scene.More:
		r.App.Adjust(target.Index, +1)
	}
}
