// Package editor is where a player makes levels, and collects them in sets.
package editor

import (
	"cmp"
	"math/rand/v2"

	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/play"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/store"
	"puyo64/textfile"
	"puyo64/view"
)

// The keys that the editor keeps for itself. The draft gets the rest.
const (
	undoEditKey engine.Key = "z"
	redoEditKey engine.Key = "y"
	suggestKey  engine.Key = "s"
	detailsKey  engine.Key = engine.KeyTab
)

// editor is the screen on which one level is made. The mode's draft draws the board and takes the
// input. This screen keeps the history as text, saves each change, and has it examined.
type editor struct {
	shell *ui.Shell
	set   *library.LevelSet
	index int // of the level in the set; one past its last until a new level is first changed
	draft engine.Draft

	text                 string // the draft's, as it was last kept
	undoStack, redoStack []string
	finding              *engine.Finding // of the text, or nil while it is being examined
	suggesting           bool
}

func (e *editor) tool() engine.Editor { return e.set.Entry.Editor() }

func (e *editor) Enter() {
	if e.finding == nil {
		e.examine()
	}
}

func (e *editor) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyEsc:
		e.shell.Back()
	case engine.KeyEnter:
		e.try()
	case undoEditKey:
		e.stepHistory(&e.undoStack, &e.redoStack)
	case redoEditKey:
		e.stepHistory(&e.redoStack, &e.undoStack)
	case suggestKey:
		e.suggest()
	case offer.ShareKey:
		e.share()
	case detailsKey:
		e.shell.Open(e.detailsMenu())
	default:
		e.draft.Press(intent.Key)
		e.noteChange()
	}
}

func (e *editor) Point(_ int, at view.Point, commit bool) {
	if commit {
		e.draft.Point(at)
		e.noteChange()
	}
}

// noteChange makes a step of the history of whatever has been done to the draft.
func (e *editor) noteChange() {
	if e.draft.Text() == e.text {
		return
	}
	e.undoStack = append(e.undoStack, e.text)
	e.redoStack = nil
	e.keep()
	e.examine()
}

// stepHistory takes the draft a step through its history, in either direction.
func (e *editor) stepHistory(from, to *[]string) {
	last := len(*from) - 1
	if last < 0 {
		return
	}
	*to = append(*to, e.text)
	e.draft.Load((*from)[last])
	*from = (*from)[:last]
	e.keep()
	e.examine()
}

func (e *editor) keep() {
	e.text = e.draft.Text()
	e.set.Put(e.index, e.text)
}

// examine has the draft examined in the background, in place of any work on an earlier one.
func (e *editor) examine() {
	e.shell.CancelJobs(e)
	e.shell.EndRefusal()
	e.finding = nil
	e.suggesting = false
	tool, text := e.tool(), e.text
	e.shell.StartJob(e, func(j *ui.Job) {
		finding := tool.Examine(text, j.KeepGoing)
		j.Post(func() { e.learn(finding) })
	})
}

// learn writes what was found into the draft, which is no step of the history. A level that the
// player has only looked at is left as it is.
func (e *editor) learn(finding engine.Finding) {
	e.shell.EndRefusal()
	e.finding = &finding
	touched := len(e.undoStack)+len(e.redoStack) > 0
	if touched && finding.Part != "" && finding.Part != e.text {
		e.draft.Load(finding.Part)
		e.keep()
	}
}

func (e *editor) suggest() {
	if e.suggesting {
		return
	}
	e.suggesting = true
	tool, text, seed := e.tool(), e.text, rand.Uint64()
	e.shell.StartJob(e, func(j *ui.Job) {
		part := tool.Suggest(text, seed, j.KeepGoing)
		j.Post(func() { e.takeSuggestion(part) })
	})
}

func (e *editor) takeSuggestion(part string) {
	e.suggesting = false
	if part == "" {
		e.shell.Refuse(e.shell.Say("Nothing was found for this goal. Try again, or change it."))
		return
	}
	e.draft.Load(part)
	e.noteChange()
}

// level returns the draft as the mode would read it from a file, with the reason if it cannot be played.
func (e *editor) level() engine.Level {
	levels, err := e.set.Entry.Levels([]byte(e.text))
	if err != nil || len(levels) == 0 {
		return engine.Level{Err: err}
	}
	return levels[0]
}

// try plays the level as it stands. Nothing of that game is kept.
func (e *editor) try() {
	s, level := e.shell, e.level()
	if level.Err != nil {
		e.explain(level.Err)
		return
	}
	scratch := library.Library{Store: store.InMemory(), Now: s.Library.Now}
	setup := e.set.Entry.Setup(0)
	setup.Text = level.Text
	game, err := scratch.Start(e.set.Entry, setup)
	if err != nil {
		s.NotifyError(err)
		return
	}
	options := play.Sandbox{Subtitle: s.Say("trying it"), BackLabel: s.Say("edit"), Restart: e.try}
	s.BackTo(e, play.NewSandbox(s, game, options))
}

// share sends this level alone, once it is known to be good.
func (e *editor) share() {
	switch {
	case e.finding == nil:
		e.shell.Refuse(e.shell.Say("It is still being checked."))
	case !e.finding.Sound:
		e.shell.Refuse(e.shell.Say("It cannot be shared yet: the solver must solve it first."))
	default:
		e.keep()
		level := e.level()
		shareLevels(e.shell, e.set.Entry, cmp.Or(level.Title, e.set.Title()), level.Text)
	}
}

// explain prefers the finding's words to an error that names a line of the file.
func (e *editor) explain(err error) {
	if e.finding == nil {
		e.shell.Refuse(e.shell.Explain(err))
		return
	}
	e.shell.Refuse(e.shell.Word(e.finding.Words))
}

func (e *editor) Draw(picture *view.Screen) {
	s := e.shell
	board := view.Board{Language: s.Language}
	e.draft.Look(&board)
	summary, words := e.status()
	board.Right = append(board.Right, view.Panel{Label: s.Say("Solver"), Value: summary})
	board.Caption = textfile.Printable(words)
	picture.Layout = view.Play
	picture.Title = s.Translate(e.tool().Title())
	picture.Pointer = true
	picture.Boards = []view.Board{board}
	picture.Keys = append(e.draft.Keys(s.Language),
		s.KeyHint(undoEditKey, s.Say("undo")),
		s.KeyHint(redoEditKey, s.Say("redo")),
		s.KeyHint(suggestKey, s.Say("suggest")),
		s.KeyHint(detailsKey, s.Say("details")),
		offer.ShareHint(s),
		s.KeyHint(engine.KeyEnter, s.Say("try it")),
		s.KeyHint(engine.KeyEsc, s.Say("back")),
	)
}

func (e *editor) status() (summary, words string) {
	s := e.shell
	switch {
	case e.suggesting:
		return "…", s.Say("Looking for a fresh one…")
	case e.finding == nil:
		return "…", s.Say("Checking…")
	}
	return s.Word(e.finding.Summary), s.Word(e.finding.Words)
}
