package practice

import (
	"slices"
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/live"
	"puyo64/app/internal/screens/play"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/view"
)

// cheerTime is how long a solved puzzle stays on show.
const cheerTime = 1100 * time.Millisecond

// skipKey goes on from a miss without trying again.
const skipKey engine.Key = "n"

// attempt is one puzzle in play. Only the first try at it is logged: from its first drop or hint it is a miss, unless
// it is then solved with no hint, undo or restart.
type attempt struct {
	*live.Game
	set      *set
	question question
	before   practice.Log   // as it was when the puzzle was shown
	earlier  []practice.Try // of the set

	try     practice.Try // its ID is 0 until it is logged
	settled bool         // the first try is over, and the next puzzle is being made
	next    *question    // once it is ready

	advice engine.Advice
	hints  int // about this move

	guard    play.ResultGuard
	leaveAt  time.Duration // when to go on, if leaving is set
	leaving  bool
	revealed bool // the pupil has seen how the first try ended
}

func newAttempt(t *set, q question) (*attempt, error) {
	a := &attempt{set: t, question: q, before: t.log, earlier: slices.Clone(t.tries)}
	a.guard = play.GuardResult(t.shell.Now())
	return a, a.begin()
}

func (a *attempt) begin() error {
	s, entry := a.set.shell, a.set.menu.entry
	session, err := engine.NewSession(entry.Mode, engine.Setup{Text: a.question.Level})
	if err != nil {
		return err
	}
	a.Game = live.New(s, s.Library.Scratch(entry, session), live.Options{Ticked: a.ticked})
	return nil
}

func (a *attempt) Enter() { a.Driver.Start(a.set.shell.Now()) }

func (a *attempt) ticked(w *engine.World) {
	s := a.set.shell
	s.Ticked(w)
	if w.Happened(engine.Landed) {
		a.forgetAdvice()
		a.judge()
	}
	if a.HasResult() {
		a.revealed = true
		a.guard = play.GuardResult(s.Now())
		a.leaving = a.isSolved()
		a.leaveAt = s.Now() + cheerTime
		a.Driver.ClearQueues()
		s.NewScene()
	}
}

func (a *attempt) isSolved() bool { return a.Driver.Status() == components.Won }

// judge logs what a landing will come to. It does not wait for the merges, since a reload might not.
func (a *attempt) judge() {
	if a.settled {
		return
	}
	ahead, _ := engine.NewSession(*a.Mode(), a.Session.Setup()) // it has started so once
	ahead.PlayTo(a.Session.Tick(), a.Session.Presses())
	ahead.Play(engine.None)
	switch ahead.Status() {
	case components.Won:
		a.settle(practice.Right)
	case components.Lost:
		a.settle(practice.Missed)
	default:
		a.log(practice.Missed)
	}
}

func (a *attempt) log(outcome practice.Outcome) {
	if a.try.ID == 0 {
		a.try = a.set.newTry(a.question)
	}
	a.try.Outcome = outcome
	a.set.note(a.try)
}

// settle ends the first try, if it is not over yet.
func (a *attempt) settle(outcome practice.Outcome) {
	if a.settled {
		return
	}
	a.settled = true
	a.log(outcome)
	if !a.set.isDone() {
		a.set.prepare(a, func(q question) { a.next = &q })
	}
}

func (a *attempt) Advance() {
	a.Game.Advance()
	s := a.set.shell
	switch {
	case !a.leaving || s.Now() < a.leaveAt:
	case a.set.isDone():
		s.BackTo(a.set.menu, newSummary(a))
	case a.next != nil:
		a.set.show(*a.next)
	}
}

func (a *attempt) NextChange() (time.Duration, bool) {
	if a.leaving { // if the next puzzle is late, its job wakes the frontend
		return a.leaveAt, a.next != nil || a.set.isDone()
	}
	return a.Game.NextChange()
}

func (a *attempt) Act(intent input.Intent) {
	s := a.set.shell
	switch {
	case intent.Action == engine.Quit && s.Platform.CanExit:
		s.Exit()
	case intent.Key == engine.KeyEsc, intent.Action == engine.Quit:
		s.Back()
	case a.HasResult():
		a.answer(intent)
	case intent.Action == engine.Drop && a.isTooSoon():
	case a.IsMove(intent):
		a.guard = play.ResultGuard{}
		a.Move(intent)
	case intent.Action != engine.None:
		a.Driver.Drain(s.Now())
		a.command(intent.Action)
	}
}

func (a *attempt) answer(intent input.Intent) {
	confirms := intent.Key == engine.KeyEnter || intent.Key == engine.KeySpace
	switch {
	case !a.guard.Admit(false, a.set.shell.Now()):
	case a.leaving && confirms, intent.Key == skipKey:
		a.leaving, a.leaveAt = true, a.set.shell.Now()
		a.Advance()
	case confirms:
		a.command(engine.Restart)
	default:
		a.command(intent.Action)
	}
}

func (a *attempt) command(action engine.Action) {
	s := a.set.shell
	switch {
	case a.leaving || a.isSolved():
	case action == engine.Hint && !a.HasResult():
		a.hint()
	case action == engine.Undo && a.try.ID != 0 && a.Session.Undo():
		a.Driver.Rewound(s.Now())
		a.startOver()
	case action == engine.Restart && a.try.ID != 0:
		_ = a.begin() // it has begun so once
		a.Enter()
		a.startOver()
	}
}

// startOver follows an undo or a restart, which ends the first try as a miss.
func (a *attempt) startOver() {
	a.settle(practice.Missed)
	a.revealed = true
	a.forgetAdvice()
	a.set.shell.NewCut()
	a.set.shell.NewScene()
}

func (a *attempt) hint() {
	s := a.set.shell
	s.Platform.Searches.Do(func() { a.advice = a.Mode().Hint(a.Driver.World(), a.hints+1) })
	if !a.advice.Phrase.IsZero() && !a.advice.Withheld {
		a.hints++
		a.settle(practice.Helped)
	}
}

func (a *attempt) forgetAdvice() {
	a.advice = engine.Advice{}
	a.hints = 0
}

// Point takes a tap on a solved puzzle as a wish to go on.
func (a *attempt) Point(board int, at view.Point, commit bool) {
	if a.leaving && commit {
		a.answer(input.Intent{Key: engine.KeyEnter})
		return
	}
	if !commit || !a.isTooSoon() {
		a.Game.Point(board, at, commit)
	}
}

// isTooSoon reports whether the puzzle has only just come up, so that a drop or a tap was meant for the last one.
func (a *attempt) isTooSoon() bool { return !a.guard.Admit(false, a.set.shell.Now()) }
