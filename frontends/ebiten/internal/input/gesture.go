package input

import (
	"math"

	"puyo64/frontends/ebiten/internal/scene"
)

func (r *Reader) begin(at Finger, fingered bool) gesture {
	g := gesture{Finger: at, from: at, target: r.Scene.At(at.X, at.Y), fingered: fingered}
	switch g.target.Role {
	case scene.Timeline:
		r.App.Seek(g.target.Tick(at.X))
	case scene.Field:
		r.App.Point(g.target.Index, g.target.Place(at.X, at.Y), !fingered) // a finger aims until it lifts
	}
	r.drag(&g, at)
	return g
}

func (r *Reader) drag(g *gesture, to Finger) {
	dx, dy := to.X-g.from.X, to.Y-g.from.Y
	distance := math.Hypot(dx, dy) / r.Scene.Scale
	switch target := g.target; {
	case target.Holds:
		r.down = append(r.down, target.Key)
	case to == g.Finger:
	case target.Role == scene.Timeline:
		r.App.Seek(target.Tick(to.X))
	case target.Role == scene.Field && (!target.Swipes || !g.fingered):
		r.App.Point(target.Index, target.Place(to.X, to.Y), false)
	case target.Role == scene.Field && distance >= swipe:
		r.tap(padKeys[target.Index][wayOf(dx, dy)])
		g.from, g.strayed = to, true
	case target.InMenu() && (g.strayed || distance >= slip):
		r.Scene.Scroll(g.Y - to.Y)
		g.strayed = true
	}
	g.Finger = to
}

// lift acts only if the pointer is still on what it came down on, so that sliding off cancels.
func (r *Reader) lift(g gesture) {
	target, under := g.target, r.Scene.At(g.X, g.Y)
	if g.strayed || target.Holds || under.Role != target.Role || under.Index != target.Index || under.Key != target.Key {
		return
	}
	switch target.Role {
	case scene.Button:
		r.tap(target.Key)
	case scene.Row:
		r.App.Choose(target.Index)
	case scene.Less:
		r.App.Adjust(target.Index, -1)
	case scene.More:
		r.App.Adjust(target.Index, +1)
	case scene.Field:
		if g.fingered {
			r.App.Point(target.Index, under.Place(g.X, g.Y), true)
		}
	}
}
