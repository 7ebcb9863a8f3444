package tetromino

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
)

// entryRow is the top of a new piece's box, which puts it just above the visible field.
const entryRow = -2

// spawnPiece brings a piece into play, or ends the game if its cells are taken.
func spawnPiece(w *engine.World, kind shape) {
	s := stackOf(w)
	p := poseData{shape: kind, column: (s.columns - shapes[kind].box) / 2, row: entryRow}
	if !s.fits(p) {
		lose(w, p)
		return
	}
	if s.fits(p.moved(0, 1)) {
		p.row++
	}
	for i, c := range p.cells() {
		w.Spawn(engine.With(components.Position, c), engine.With(origin, kind), engine.With(member, i))
	}
	piece := w.Spawn(
		engine.With(pose, p),
		engine.With(fall, fallData{}),
		engine.With(lockDelay, lockDelayData{lowest: entryRow}),
	)
	place(w, piece, &s, p)
	w.Emit(engine.Event{Kind: engine.Dealt, At: p.middle()})
}

// place gives the piece a pose that fits, and takes its blocks along.
func place(w *engine.World, piece *donburi.Entry, s *stack, p poseData) {
	pose.SetValue(piece, p)
	cells := p.cells()
	for block := range w.Query(components.Position, member).All() {
		components.Position.SetValue(block, cells[member.GetValue(block)])
	}
	delay := lockDelay.Get(piece)
	if p.bottom() > delay.lowest {
		*delay = lockDelayData{lowest: p.bottom()}
	}
	delay.grounded = !s.fits(p.moved(0, 1))
}

// steer gives the piece the first of the poses that fits, and reports it as an event of a kind.
func steer(w *engine.World, piece *donburi.Entry, kind engine.EventKind, tries ...poseData) {
	s := stackOf(w)
	for _, p := range tries {
		if s.fits(p) {
			place(w, piece, &s, p)
			w.Emit(engine.Event{Kind: kind, At: p.middle()})
			return
		}
	}
	w.Emit(engine.Event{Kind: engine.Blocked, At: pose.Get(piece).middle()})
}

func lose(w *engine.World, p poseData) {
	w.Progress().Status = components.Lost
	w.Emit(engine.Event{Kind: engine.Hurt, At: p.middle()})
}
