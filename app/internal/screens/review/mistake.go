package review

import (
	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// mistakeScreen shows one of a review's worst moves beside a better one.
type mistakeScreen struct {
	review *reviewScreen
	index  int // among its mistakes
}

func (m *mistakeScreen) Enter() { m.review.Selected = m.index }

func (m *mistakeScreen) Act(intent input.Intent) {
	r := m.review
	switch intent.Key {
	case engine.KeyLeft:
		m.turnTo(ui.Wrap(m.index, -1, len(r.mistakes)))
	case engine.KeyRight:
		m.turnTo(ui.Wrap(m.index, +1, len(r.mistakes)))
	case findKey, engine.KeyEnter:
		r.retry(m.index)
	case offer.TakeOverKey:
		r.playTo(r.mistakes[m.index].Tick, func(session *engine.Session) {
			r.Shell.Go(to.TakeOver{Entry: r.entry, Session: session})
		})
	case engine.KeyEsc:
		r.Shell.Back()
	}
}

func (m *mistakeScreen) turnTo(index int) {
	m.index = index
	m.review.Selected = index
	m.review.Shell.NewCut()
}

func (m *mistakeScreen) Draw(picture *view.Screen) {
	r, s := m.review, m.review.Shell
	move := r.mistakes[m.index]
	picture.Layout = view.Play
	picture.Title = ui.Capitalise(r.gradeOf(move.Verdict))
	picture.Boards = []view.Board{
		m.board(s.Say("Your move %d", move.Number), move.Played),
		m.board(s.Say("Better"), move.Better),
	}
	picture.Notice = s.Word(move.Reason)
	previous, next := s.KeyHint(engine.KeyLeft, s.Say("previous")), s.KeyHint(engine.KeyRight, s.Say("next"))
	previous.Role, next.Role = view.OtherKey, view.OtherKey // they steer nothing
	picture.Keys = []view.KeyHint{
		previous,
		next,
		s.KeyHint(findKey, s.Say("try it")),
		s.KeyHint(offer.TakeOverKey, s.Say("take over")),
		s.KeyHint(engine.KeyEsc, s.Say("back")),
	}
}

func (m *mistakeScreen) board(title string, move engine.Move) view.Board {
	board := view.Board{Language: m.review.Shell.Language}
	move.Look(&board)
	board.Title = title
	return board
}
