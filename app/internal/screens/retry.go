package screens

import (
	"slices"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// showKey gives the answer away.
const showKey engine.Key = "a"

// foundAccuracy is that of a move which is as good as the judge's own, for all that it can tell.
const foundAccuracy = 90

// retry lets the player make one of a review's worst moves again, and judges the new one. It is a
// play screen whose clock waits for the first key, and stops when the move has played out.
type retry struct {
	*play
	review *reviewScreen
	index  int // among its mistakes

	verdict *engine.Verdict // once the piece has landed
	judged  bool            // the move has played out, and its verdict is on show
}

// retry opens the position before a mistake.
func (r *reviewScreen) retry(index int) {
	r.selected = index
	r.playTo(r.mistakes[index].Tick, func(session *engine.Session) {
		idle := driver.Bot(func(*engine.World) engine.Action { return engine.None })
		seats := slices.Repeat([]driver.Seat{idle}, len(session.Worlds()))
		seats[r.player] = driver.NewPerson(&r.entry.Mode)
		t := &retry{review: r, index: index}
		t.play = r.shell.newPlayWith(r.shell.library.Scratch(r.entry, session), seats)
		t.driver = driver.New(session, seats, t.ticked)
		r.openOver(t)
	})
}

func (t *retry) enter() {
	t.driver.Start(t.shell.now)
	t.driver.Pause(t.shell.now)
}

func (t *retry) lookAway() {}

func (t *retry) ticked(w *engine.World) {
	t.shell.ticked(w)
	if w != t.driver.World() {
		return
	}
	verdict, landed := t.review.mistakes[t.index].Turn.Judge(w)
	if landed {
		t.verdict = &verdict
	}
	if w.Happened(engine.Dealt) || w.Progress().Status != components.Playing {
		t.judged = true
		t.driver.Pause(t.shell.now)
		t.result = resultGuard{seenAt: t.shell.now + resultInputDelay}
		t.shell.newScene()
	}
}

func (t *retry) interpret(key engine.Key) input.Intent {
	if t.judged {
		return menuIntent(key)
	}
	return t.play.interpret(key)
}

func (t *retry) act(intent input.Intent) {
	_, isPosition := t.keys.Position(intent.Key, t.boards[0].Columns)
	switch {
	case intent.Key == engine.KeyEsc:
		t.shell.back()
	case t.judged:
		t.answer(intent.Key)
	case isPosition || intent.IsMove():
		t.driver.Resume(t.shell.now)
		t.play.act(intent)
	case intent.Key == showKey:
		t.showAnswer()
	}
}

func (t *retry) point(board int, at view.Point, commit bool) {
	if t.judged || !commit && !t.isUntimed() && t.driver.IsPaused() { // a passing pointer starts no clock
		return
	}
	t.driver.Resume(t.shell.now)
	t.play.point(board, at, commit)
}

func (t *retry) isFound() bool { return t.verdict != nil && t.verdict.Accuracy >= foundAccuracy }

func (t *retry) isLast() bool { return t.index == len(t.review.mistakes)-1 }

func (t *retry) canPlayOn() bool { return !t.driver.Status().Over() }

func (t *retry) answer(key engine.Key) {
	admitted := t.result.admit(false, t.shell.now)
	switch {
	case !admitted:
	case key == showKey:
		t.showAnswer()
	case key == takeOverKey && t.canPlayOn():
		t.shell.takeOver(t.review.entry, t.game.Session)
	case key == engine.KeyEnter && !t.isFound():
		t.review.retry(t.index)
	case key == engine.KeyEnter && t.isLast():
		t.shell.back()
	case key == engine.KeyEnter:
		t.review.retry(t.index + 1)
	}
}

func (t *retry) showAnswer() { t.review.openOver(&mistakeScreen{review: t.review, index: t.index}) }

func (t *retry) draw(picture *view.Screen) {
	s := t.shell
	t.boards = s.look(t.mode(), t.game.Session, t.boards)
	picture.Layout = view.Play
	picture.Title = s.Say("Move %d", t.review.mistakes[t.index].Number)
	picture.Subtitle = s.Say("find a better drop")
	picture.Boards = t.boards
	if t.judged {
		picture.Dialog = t.verdictDialog()
	}
	for _, binding := range t.keys.Bindings {
		if binding.Action.InGame() {
			picture.Keys = append(picture.Keys, s.bindingHints(binding)...)
		}
	}
	picture.Keys = append(picture.Keys, t.answerHint(), s.keyHint(engine.KeyEsc, s.Say("back")))
}

func (t *retry) answerHint() view.KeyHint {
	hint := t.shell.keyHint(showKey, t.shell.Say("answer"))
	hint.Role = view.CostlyKey
	return hint
}

func (t *retry) verdictDialog() *view.Dialog {
	s, before := t.shell, t.review.mistakes[t.index]
	dialog := &view.Dialog{Mood: view.Sad, Title: s.Say("Not yet")} // a setback leaves its board in sight
	goOn := s.Say("try again")
	switch {
	case t.isFound():
		dialog.Mood = view.Glad
		dialog.Title = s.Say("You found it!")
		goOn = s.Say("next move")
	case t.verdict != nil && t.verdict.Loss < before.Loss:
		dialog.Title = s.Say("Better, but there is more")
	}
	if t.isFound() && t.isLast() {
		goOn = s.Say("finish")
	}
	if t.verdict != nil {
		dialog.Lines = []string{s.Say("Accuracy %d%%. In the game it was %d%%.", t.verdict.Accuracy, before.Accuracy)}
	}
	if t.verdict != nil && !t.isFound() {
		dialog.Lines = append(dialog.Lines, s.Word(t.verdict.Reason))
	}
	dialog.Keys = []view.KeyHint{s.keyHint(engine.KeyEnter, goOn), t.answerHint()}
	if t.canPlayOn() {
		dialog.Keys = append(dialog.Keys, s.keyHint(takeOverKey, s.Say("play on")))
	}
	dialog.Keys = append(dialog.Keys, s.keyHint(engine.KeyEsc, s.Say("back")))
	return dialog
}
