package review

import (
	"slices"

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
	step   int // how many pairs of the better plan have been played
}

func (m *mistakeScreen) Enter() {
	m.review.Selected = m.index
	m.review.Shell.Notify("") // an older notice would take the reason's place
}

func (m *mistakeScreen) Act(intent input.Intent) {
	r := m.review
	switch intent.Key {
	case engine.KeyLeft:
		m.turnTo(ui.Wrap(m.index, -1, len(r.mistakes)))
	case engine.KeyRight:
		m.turnTo(ui.Wrap(m.index, +1, len(r.mistakes)))
	case engine.KeyDown:
		m.stepTo(ui.Wrap(m.step, +1, len(m.plan())))
	case engine.KeyUp:
		m.stepTo(ui.Wrap(m.step, -1, len(m.plan())))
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
	m.stepTo(0)
}

func (m *mistakeScreen) stepTo(step int) {
	m.step = step
	m.review.Shell.NewCut()
}

// plan returns the better move, and those after it that its reason speaks of.
func (m *mistakeScreen) plan() []engine.Move {
	verdict := m.review.mistakes[m.index].Verdict
	return append([]engine.Move{verdict.Better}, verdict.Then...)
}

func (m *mistakeScreen) betterTitle() string {
	s := m.review.Shell
	if m.step == 0 {
		return s.Say("Better")
	}
	return s.Say("Then, %d of %d", m.step, len(m.plan())-1)
}

func (m *mistakeScreen) Draw(picture *view.Screen) {
	r, s := m.review, m.review.Shell
	move := r.mistakes[m.index]
	picture.Layout = view.Play
	picture.Title = ui.Capitalise(r.gradeOf(move.Verdict))
	picture.Boards = []view.Board{
		m.board(s.Say("Your move %d", move.Number), move.Played),
		m.board(m.betterTitle(), m.plan()[m.step]),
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
	if len(move.Then) > 0 {
		then := s.KeyHint(engine.KeyDown, s.Say("see how"))
		then.Role = view.OtherKey
		picture.Keys = slices.Insert(picture.Keys, 0, then)
	}
}

func (m *mistakeScreen) board(title string, move engine.Move) view.Board {
	board := view.Board{Language: m.review.Shell.Language}
	move.Look(&board)
	board.Title = title
	return board
}
