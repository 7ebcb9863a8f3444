package input

import (
	"puyo64/app"
	"puyo64/frontends/ebiten/internal/scene"
	"puyo64/view"
)

// Distances, in the scene's units.
const (
	tremor    = 4  // a mouse that moves less has not moved
	nudge     = 30 // one that moves less does not take control from the keys
	wheelStep = 48
)

const (
	mouseID = -1 // among the fingers
	// returnTicks is how soon after the focus a click is taken to be the one that brought it back.
	returnTicks = 12
)

// Mouse is the mouse or the touchpad.
type Mouse struct {
	X, Y        float64
	Left, Right bool
	Wheel       float64 // in notches, above 0 when turned away from the player
}

// mouseState is what is remembered of the mouse.
type mouseState struct {
	Mouse
	resting   point // where it last counted as having moved
	placed    bool  // resting is known
	inControl bool  // it was used after the keys
	aimed     app.Moment
	returning int // ticks for which a click only brings the window back
}

func (m *mouseState) giveWay() {
	if m.inControl {
		m.resting = point{m.X, m.Y}
	}
	m.inControl = false
}

// LoseFocus ends all gestures, and makes the click that brings the window back do nothing else.
func (r *Reader) LoseFocus() {
	r.Cancel()
	r.mouse.returning = returnTicks
}

// HaveFocus is called in each tick in which the window has the focus.
func (r *Reader) HaveFocus() { r.mouse.returning = max(r.mouse.returning-1, 0) }

func (r *Reader) readMouse(mouse Mouse) (active bool) {
	last := r.mouse.Mouse
	r.mouse.Mouse = mouse
	under := r.Scene.At(mouse.X, mouse.Y)
	r.readLeftButton(mouse, last)
	if !mouse.Left && !r.Touch {
		r.hover(under)
	}
	if mouse.Right && !last.Right && under.OnBoard() {
		r.use(r.playerAt(under.Index), view.TurnKey)
		r.aim(under) // a turn may shift the piece, and a click must land it on its ghost
	}
	if mouse.Wheel != 0 {
		r.Scene.Scroll(-mouse.Wheel * wheelStep * r.Scene.Scale)
	}
	r.Pointing = under.Role != scene.Nothing && under.Role != scene.Card && !onOrBesideBoard(under)
	r.Scene.Hovered = ""
	if !r.Touch {
		r.Scene.Hovered = under.Key()
	}
	return mouse != last
}

func (r *Reader) readLeftButton(mouse, last Mouse) {
	step := Touch{ID: mouseID, X: mouse.X, Y: mouse.Y}
	switch {
	case mouse.Left && last.Left:
		step.Phase = Moved
	case last.Left:
		step.Phase = Ended
	case !mouse.Left:
		return
	case r.mouse.returning > 0:
		r.mouse.returning = 0
		return
	default:
		r.Touch = false
	}
	r.follow(step)
}

// hover selects or aims at what the mouse has moved onto. While it aims, it does so for each new piece too.
func (r *Reader) hover(under scene.Target) {
	m := &r.mouse
	at := point{m.X, m.Y}
	if !m.placed { // where it lies when the window opens says nothing
		m.resting = at
		m.placed = at != point{}
	}
	least := float64(nudge)
	if m.inControl {
		least = tremor
	}
	moved := r.distance(at, m.resting) >= least
	if moved {
		m.resting = at
		m.inControl = true
	}
	switch {
	case moved && under.InMenu():
		r.App.Select(under.Index)
		r.Scene.Pointed(r.App.Screen().Menu.Selected)
	case !under.OnBoard() || !m.inControl:
	case moved:
		r.aim(under)
	case r.shown[under.Index].Screen == m.aimed.Screen && r.shown[under.Index].Piece != m.aimed.Piece:
		r.aim(under)
	}
}

func (r *Reader) aim(board scene.Target) {
	r.mouse.inControl = true
	r.mouse.aimed = r.shown[board.Index]
	r.App.Point(board.Index, board.Place(r.mouse.X, r.mouse.Y), false)
}
