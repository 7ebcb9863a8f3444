package screens

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// mistakeScreen shows one of a review's worst moves beside a better one.
type mistakeScreen struct {
	review *reviewScreen
	index  int // among its mistakes
}

func (m *mistakeScreen) enter() { m.review.selected = m.index }

func (m *mistakeScreen) act(intent input.Intent) {
	r := m.review
	switch intent.Key {
	case engine.KeyLeft:
		m.turnTo(wrap(m.index, -1, len(r.mistakes)))
	case engine.KeyRight:
		m.turnTo(wrap(m.index, +1, len(r.mistakes)))
	case findKey, engine.KeyEnter:
		r.retry(m.index)
	case takeOverKey:
		r.playTo(r.mistakes[m.index].Tick, func(session *engine.Session) { r.shell.takeOver(r.entry, session) })
	case engine.KeyEsc:
		r.shell.back()
	}
}

func (m *mistakeScreen) turnTo(index int) {
	m.index = index
	m.review.selected = index
	m.review.shell.newCut()
}

func (m *mistakeScreen) draw(picture *view.Screen) {
	r, s := m.review, m.review.shell
	move := r.mistakes[m.index]
	picture.Layout = view.Play
	picture.Title = capitalise(r.gradeOf(move.Verdict))
	picture.Boards = []view.Board{
		m.board(s.Say("Your move %d", move.Number), move.Played),
		m.board(s.Say("Better"), move.Better),
	}
	picture.Notice = s.Word(move.Reason)
	previous, next := s.keyHint(engine.KeyLeft, s.Say("previous")), s.keyHint(engine.KeyRight, s.Say("next"))
	previous.Role, next.Role = view.OtherKey, view.OtherKey // they steer nothing
	picture.Keys = []view.KeyHint{
		previous,
		next,
		s.keyHint(findKey, s.Say("try it")),
		s.keyHint(takeOverKey, s.Say("take over")),
		s.keyHint(engine.KeyEsc, s.Say("back")),
	}
}

func (m *mistakeScreen) board(title string, move engine.Move) view.Board {
	board := view.Board{Language: m.review.shell.Language}
	move.Look(&board)
	board.Title = title
	return board
}
