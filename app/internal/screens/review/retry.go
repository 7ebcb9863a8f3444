package review

import (
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/live"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// showKeys give the answer away: the first of them that the player has not bound to a move.
var showKeys = []engine.Key{"a", "h", engine.KeyTab}

// foundAccuracy is that of a move which is as good as the judge's own, for all that it can tell.
const foundAccuracy = 90

// retry lets the player make one of a review's worst moves again, and judges the new one. Its
// clock waits for the first key, and stops when the move has played out.
type retry struct {
	shell  *ui.Shell
	live   *live.Game
	guard  play.ResultGuard
	review *reviewScreen
	index  int // among its mistakes

	verdict *engine.Verdict // once the piece has landed
	judged  bool            // the move has played out, and its verdict is on show
}

// retry opens the position before a mistake.
func (r *reviewScreen) retry(index int) {
	r.Selected = index
	r.playTo(r.mistakes[index].Tick, func(session *engine.Session) {
		idle := driver.Bot(func(*engine.World) engine.Action { return engine.None })
		seats := slices.Repeat([]driver.Seat{idle}, len(session.Worlds()))
		seats[r.player] = driver.NewPerson(&r.entry.Mode)
		t := &retry{shell: r.Shell, review: r, index: index}
		game := r.Shell.Library.Scratch(r.entry, session)
		t.live = live.New(r.Shell, game, live.Options{Seats: seats, Ticked: t.ticked})
		r.Shell.BackTo(r, t)
	})
}

func (t *retry) Enter() {
	t.live.Driver.Start(t.shell.Now())
	t.live.Driver.Pause(t.shell.Now())
}

func (t *retry) Advance() { t.live.Advance() }

func (t *retry) NextChange() (time.Duration, bool) { return t.live.NextChange() }

func (t *retry) Pieces(board int) (landed, dealt int) { return t.live.Pieces(board) }

func (t *retry) IsReady(intent input.Intent) bool { return t.live.IsReady(intent) }

func (t *retry) ticked(w *engine.World) {
	t.shell.Ticked(w)
	if w != t.live.Driver.World() {
		return
	}
	verdict, landed := t.review.mistakes[t.index].Turn.Judge(w)
	if landed {
		t.verdict = &verdict
	}
	if w.Happened(engine.Dealt) || w.Progress().Status != components.Playing {
		t.judged = true
		t.live.Driver.Pause(t.shell.Now())
		t.guard = play.GuardResult(t.shell.Now())
		t.shell.NewScene()
	}
}

func (t *retry) Interpret(key engine.Key) input.Intent {
	if t.judged {
		return ui.MenuIntent(key)
	}
	return t.live.Interpret(key)
}

func (t *retry) Act(intent input.Intent) {
	switch {
	case intent.Key == engine.KeyEsc:
		t.shell.Back()
	case t.judged:
		t.answer(intent.Key)
	case t.live.IsMove(intent):
		t.live.Driver.Resume(t.shell.Now())
		t.live.Move(intent)
	case intent.Key == t.showKey():
		t.showAnswer()
	}
}

func (t *retry) Point(board int, at view.Point, commit bool) {
	if t.judged || !commit && !t.live.IsUntimed() && t.live.Driver.IsPaused() { // a passing pointer starts no clock
		return
	}
	t.live.Driver.Resume(t.shell.Now())
	t.live.Point(board, at, commit)
}

func (t *retry) showKey() engine.Key {
	free := slices.IndexFunc(showKeys, func(key engine.Key) bool { return !t.live.IsMove(t.live.MeaningOf(key)) })
	return showKeys[max(free, 0)]
}

func (t *retry) isFound() bool { return t.verdict != nil && t.verdict.Accuracy >= foundAccuracy }

func (t *retry) isLast() bool { return t.index == len(t.review.mistakes)-1 }

func (t *retry) canPlayOn() bool { return !t.live.Driver.Status().Over() }

func (t *retry) answer(key engine.Key) {
	admitted := t.guard.Admit(false, t.shell.Now())
	switch {
	case !admitted:
	case key == t.showKey():
		t.showAnswer()
	case key == offer.TakeOverKey && t.canPlayOn():
		t.shell.Go(to.TakeOver{Entry: t.review.entry, Session: t.live.Session})
	case key == engine.KeyEnter && !t.isFound():
		t.review.retry(t.index)
	case key == engine.KeyEnter && t.isLast():
		t.shell.Back()
	case key == engine.KeyEnter:
		t.review.retry(t.index + 1)
	}
}

func (t *retry) showAnswer() {
	t.shell.BackTo(t.review, &mistakeScreen{review: t.review, index: t.index})
}

func (t *retry) Draw(picture *view.Screen) {
	s := t.shell
	picture.Layout = view.Play
	picture.Title = s.Say("Move %d", t.review.mistakes[t.index].Number)
	picture.Subtitle = s.Say("find a better drop")
	picture.Boards = t.live.Look()
	if t.judged {
		picture.Dialog = t.verdictDialog()
	}
	for _, binding := range t.live.Keys.Bindings {
		if binding.Action.InGame() {
			picture.Keys = append(picture.Keys, s.BindingHints(binding)...)
		}
	}
	picture.Keys = append(picture.Keys, t.answerHint(), s.KeyHint(engine.KeyEsc, s.Say("back")))
}

func (t *retry) answerHint() view.KeyHint {
	hint := t.shell.KeyHint(t.showKey(), t.shell.Say("answer"))
	hint.Role = view.CostlyKey
	return hint
}

func (t *retry) verdictDialog() *view.Dialog {
	s, before := t.shell, t.review.mistakes[t.index]
	dialog := &view.Dialog{Mood: view.Sad, Title: s.Say("Not yet")} // a setback leaves its board in sight
	onward := s.Say("try again")
	switch {
	case t.isFound():
		dialog.Mood = view.Glad
		dialog.Title = s.Say("You found it!")
		onward = s.Say("next move")
	case t.verdict != nil && t.verdict.Loss < before.Loss:
		dialog.Title = s.Say("Better, but there is more")
	}
	if t.isFound() && t.isLast() {
		onward = s.Say("finish")
	}
	if t.verdict != nil {
		dialog.Lines = []string{s.Say("Accuracy %d%%. In the game it was %d%%.", t.verdict.Accuracy, before.Accuracy)}
	}
	if t.verdict != nil && !t.isFound() && !t.verdict.Reason.IsZero() {
		dialog.Lines = append(dialog.Lines, s.Word(t.verdict.Reason))
	}
	dialog.Keys = []view.KeyHint{s.KeyHint(engine.KeyEnter, onward), t.answerHint()}
	if t.canPlayOn() {
		dialog.Keys = append(dialog.Keys, s.KeyHint(offer.TakeOverKey, s.Say("play on")))
	}
	dialog.Keys = append(dialog.Keys, s.KeyHint(engine.KeyEsc, s.Say("back")))
	return dialog
}
