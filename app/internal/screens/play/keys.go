package play

import (
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/internal/store"
)

func (p *screen) Interpret(key engine.Key) input.Intent {
	if p.paused {
		return p.MeaningOf(key)
	}
	return p.Game.Interpret(key)
}

func (p *screen) Act(intent input.Intent) {
	switch {
	case p.sandbox != nil && p.actInSandbox(intent):
	case intent.Action == engine.Quit && p.shell.Platform.CanExit:
		p.Save()
		p.shell.Exit()
	case intent.Action == engine.Quit, intent.Key == engine.KeyEsc:
		p.leave()
	case p.catchUpBefore(intent):
	case p.paused:
		p.answerPause(intent)
	case p.HasResult():
		p.answerResult(intent)
	case intent.Action == engine.None:
		p.Move(intent)
	case intent.Action.InGame():
		p.press(intent)
	case !p.Driver.HasRemote(): // the other side cannot be paused or taken back
		p.command(intent.Action)
	}
}

// press plays an action, unless the countdown is on show.
func (p *screen) press(intent input.Intent) {
	if !p.isCountingDown() && !p.IsEcho(intent) {
		p.skipResumeDelay()
		p.result.notePlay(p.shell.Now())
		p.Move(intent)
	}
}

// command carries out one of the app's own actions.
func (p *screen) command(action engine.Action) {
	p.Driver.Drain(p.shell.Now())
	switch {
	case p.HasResult() && action != engine.Undo: // the keys before this one have ended the game
	case action == engine.Pause:
		p.pause()
	case action == engine.Hint:
		p.offerHint()
	case action == engine.Restart && !p.canUndoRestart():
		p.confirmRestart()
	default:
		p.navigate(action)
	}
}

// navigate moves through a game's history or its levels.
func (p *screen) navigate(action engine.Action) {
	switch action {
	case engine.Undo:
		p.rewrite(p.Session.Undo)
	case engine.Redo:
		p.rewrite(p.Session.Redo)
	case engine.Restart:
		p.restart()
	case engine.NextLevel:
		p.startNeighbour(+1)
	case engine.PreviousLevel:
		p.startNeighbour(-1)
	}
}

// rewrite makes a change to the game's history, which reports whether it did anything.
func (p *screen) rewrite(change func() bool) {
	hadResult := p.HasResult()
	changed := change()
	if !changed {
		return
	}
	p.Driver.Rewound(p.shell.Now())
	p.forgetAdvice()
	p.shell.NewCut()
	p.NoteHelp(store.Undo)
	if p.HasResult() {
		p.showResult()
	} else if hadResult {
		p.shell.NewScene()
	}
}

func (p *screen) startNeighbour(step int) {
	setup, ok := p.Entry.Neighbour(p.Session.Setup(), step)
	if ok {
		p.Save()
		Level(p.shell, p.Entry, setup)
	}
}
