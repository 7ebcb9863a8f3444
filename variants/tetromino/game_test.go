package tetromino

import (
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/view"
)

// game is a session with the means to arrange it and to read it.
type game struct {
	*engine.Session
	t testing.TB
	w *engine.World
}

func begin(t testing.TB, setup engine.Setup) game {
	session := enginetest.Start(t, Mode(), setup)
	return game{session, t, session.World()}
}

// arranged begins a game with a piece that enters over the given bottom rows of shape letters.
func arranged(t testing.TB, kind shape, rows ...string) game {
	g := begin(t, engine.Setup{Seed: 1})
	for e := range g.w.All(member) {
		e.Remove()
	}
	g.w.First(pose).Remove()
	for i, letters := range rows {
		for column, letter := range letters {
			if letter != '.' {
				g.addBlock(cell{Column: column, Row: 20 - len(rows) + i}, shape(strings.IndexRune(shapeLetters, letter)))
			}
		}
	}
	spawnPiece(g.w, kind)
	return g
}

func (g game) addBlock(at cell, kind shape) {
	g.w.Spawn(engine.With(components.Position, at), engine.With(origin, kind))
}

// put moves the piece, as if it had entered there a tick ago.
func (g game) put(p poseData) {
	s, piece := stackOf(g.w), g.w.First(pose)
	delay := lockDelay.Get(piece)
	*delay = lockDelayData{lowest: p.bottom()}
	place(g.w, piece, &s, p)
	delay.touched = delay.grounded
}

func (g game) pose() poseData { return *pose.Get(g.w.First(pose)) }

func (g game) look() view.Board { return enginetest.Look(Mode(), g.w) }

func (g game) press(actions ...engine.Action) {
	for _, action := range actions {
		g.Step(action)
	}
}

func (g game) wait(ticks int) { g.press(make([]engine.Action, ticks)...) }

// ticksToLock waits for the piece to lock.
func (g game) ticksToLock() int {
	from := g.Tick()
	for g.Step(); !g.w.Happened(engine.Landed); {
		g.Step()
	}
	return g.Tick() - from
}

// pieceCells returns where the blocks of the piece are, in reading order.
func (g game) pieceCells() (cells []cell) {
	for block := range g.w.All(member) {
		cells = append(cells, *components.Position.Get(block))
	}
	return inOrder(cells)
}

func inOrder(cells []cell) []cell {
	slices.SortFunc(cells, func(a, b cell) int { return (a.Row-b.Row)*100 + a.Column - b.Column })
	return cells
}

// wantStack compares the locked blocks with bottom rows of shape letters.
func (g game) wantStack(want ...string) {
	g.t.Helper()
	s := stackOf(g.w)
	got := slices.Repeat([]string{strings.Repeat(".", s.columns)}, s.rows-s.top())
	for block := range g.w.All(origin) {
		if at := components.Position.Get(block); !block.HasComponent(member) {
			row := &got[at.Row-s.top()]
			*row = (*row)[:at.Column] + string(shapeLetters[*origin.Get(block)]) + (*row)[at.Column+1:]
		}
	}
	if !slices.Equal(got, want) {
		g.t.Errorf("the stack is\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (g game) count(kind engine.EventKind) (n int) {
	for event := range g.Events() {
		if event.Kind == kind {
			n++
		}
	}
	return n
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func times(n int, action engine.Action) []engine.Action {
	return slices.Repeat([]engine.Action{action}, n)
}

var allShapes = []shape{shapeI, shapeO, shapeT, shapeS, shapeZ, shapeJ, shapeL}
