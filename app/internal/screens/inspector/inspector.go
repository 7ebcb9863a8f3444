// Package inspector is the screen of --inspect, which steps through a game one system at a time.
package inspector

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// The inspector's own keys. They come before the game's.
const (
	systemKey engine.Key = "."
	tickKey              = engine.KeyEnter
	eventKey  engine.Key = "e"
	backKey   engine.Key = ","
	runKey    engine.Key = "p"
	moreKey   engine.Key = "m"
)

// scrollLines is how far moreKey scrolls: few enough for the smallest screen to miss none.
const scrollLines = 4

// inspector is the screen of --inspect, which takes the place of a game or a replay. It shows the
// schedule and what each system does. It knows no game, and keeps nothing of what is played on it.
type inspector struct {
	shell   *ui.Shell
	mode    *engine.Mode
	stepper *driver.Stepper
	keys    *input.Keymap
	boards  []view.Board
	lines   []string
	scroll  int // the first of the lines to show
}

// New returns the inspector of a game or a replay.
func New(s *ui.Shell, mode *engine.Mode, keys *input.Keymap, stepper *driver.Stepper) ui.Screen {
	return &inspector{shell: s, mode: mode, keys: keys, stepper: stepper}
}

func (in *inspector) Enter() {}

func (in *inspector) LookAway() { in.stepper.Run(false, in.shell.Now()) }

func (in *inspector) Advance() { in.stepper.Advance(in.shell.Now()) }

func (in *inspector) NextChange() (time.Duration, bool) { return in.stepper.NextTick() }

func (in *inspector) Interpret(key engine.Key) input.Intent {
	switch key {
	case systemKey, tickKey, backKey:
		hold := input.Repeat{Delay: 20 * driver.Tick, Interval: 4 * driver.Tick}
		return input.Intent{Key: key, Reach: input.OneScreen, Repeat: hold}
	}
	binding, _ := in.keys.ForKey(key)
	return input.Intent{Key: input.MenuKey(key), Action: binding.Action, Player: binding.Player}
}

func (in *inspector) Act(intent input.Intent) {
	switch intent.Key {
	case engine.KeyEsc:
		in.shell.Back()
	case systemKey:
		in.step(in.stepper.StepSystem)
	case tickKey:
		in.step(in.stepper.StepTick)
	case eventKey:
		in.step(in.stepper.ToNextEvent)
	case backKey:
		in.step(in.stepper.Back)
		in.shell.NewCut()
	case runKey:
		in.step(func() { in.stepper.Run(!in.stepper.IsRunning(), in.shell.Now()) })
	case moreKey:
		in.scrollOn()
	default:
		in.press(intent)
	}
}

// press queues a key of the game. While the game waits on a choice, the digits answer that.
func (in *inspector) press(intent input.Intent) {
	choice, isOpen := in.choice()
	number, err := strconv.Atoi(string(intent.Key))
	switch {
	case isOpen && err == nil && number >= 1 && number <= len(choice.Items):
		in.stepper.Press(0, engine.Answer(number-1))
	case intent.IsMove():
		in.stepper.Press(intent.Player, intent.Action)
	}
}

// choice returns the question that the next tick could answer, if there is one.
func (in *inspector) choice() (engine.Choice, bool) {
	if in.mode.Choice == nil || in.stepper.IsRecorded() || in.stepper.IsMidTick() {
		return engine.Choice{}, false
	}
	return in.mode.Choice(in.stepper.Session().World(), in.shell.Language)
}

func choiceLines(choice engine.Choice) []string {
	lines := []string{choice.Title}
	for i, item := range choice.Items {
		lines = append(lines, fmt.Sprintf("%d  %s", i+1, item.Label))
	}
	return lines
}

func (in *inspector) step(step func()) {
	step()
	in.lines = reportLines(in.shell, in.stepper.Reports, in.mode.Duel.Enabled)
	in.scroll = 0
}

// scrollOn shows later lines and, after the last, the first again.
func (in *inspector) scrollOn() {
	in.scroll += scrollLines
	if in.scroll >= len(in.lines) {
		in.scroll = 0
	}
}

func (in *inspector) Draw(picture *view.Screen) {
	s := in.shell
	in.boards = ui.Look(s, in.mode, in.stepper.Session(), in.boards)
	picture.Layout = view.Play
	picture.Title = s.Translate(in.mode.Name)
	picture.Boards = in.boards
	picture.Keys = in.keyHints()
	picture.Inspector = &view.Inspector{
		Title:   in.title(),
		Systems: in.stepper.Session().World().Schedule().Names(),
		Current: -1,
		Lines:   append(in.advice(), in.lines[in.scroll:]...),
	}
	reports := in.stepper.Reports
	if in.stepper.IsMidTick() || len(reports) == 1 {
		picture.Inspector.Current = reports[len(reports)-1].System
	}
}

func (in *inspector) title() string {
	s, session := in.shell, in.stepper.Session()
	action := session.World().Action()
	switch {
	case in.stepper.IsAtEnd():
		return s.Say("Tick %d, the last", session.Tick())
	case action == engine.None || in.stepper.IsRunning():
		return s.Say("Tick %d", session.Tick())
	}
	return s.Say("Tick %d, key %s", session.Tick(), action.String())
}

// advice says what is waiting for the next tick or, if there is nothing else to read, what to do.
func (in *inspector) advice() []string {
	s, queued := in.shell, in.stepper.Queued()
	choice, isOpen := in.choice()
	switch {
	case isOpen && len(queued) == 0:
		return choiceLines(choice)
	case in.stepper.IsRunning():
		return nil
	case len(queued) > 0:
		return []string{s.Say("Keys waiting: %s", actionNames(queued))}
	case len(in.lines) > 0 || in.stepper.IsAtEnd():
		return nil
	case in.stepper.IsRecorded():
		return []string{s.Say("Step to see what each system does.")}
	}
	return []string{s.Say("Step to see what each system does."), s.Say("A game key waits for the next tick.")}
}

func actionNames(actions []engine.Action) string {
	var names []string
	for _, action := range actions {
		names = append(names, action.String())
	}
	return strings.Join(names, " ")
}

func (in *inspector) keyHints() []view.KeyHint {
	s := in.shell
	run := s.KeyHint(runKey, s.Say("run"))
	if in.stepper.IsRunning() {
		run.Label = s.Say("stop")
	}
	hints := []view.KeyHint{
		s.KeyHint(systemKey, s.Say("system")),
		s.KeyHint(tickKey, s.Say("tick")),
		s.KeyHint(eventKey, s.Say("next event")),
		s.KeyHint(backKey, s.Say("step back")),
		run,
		s.KeyHint(moreKey, s.Say("more")),
	}
	for _, binding := range in.keys.Bindings {
		if binding.Action.InGame() && binding.Player == 0 {
			hints = append(hints, s.BindingHints(binding)...)
		}
	}
	return append(hints, s.KeyHint(engine.KeyEsc, s.Say("back")))
}
