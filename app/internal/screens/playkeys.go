package screens

import (
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/engine"
	"puyo64/view"
)

// With no clock there is no hurry, and one step too many can spoil a level, so keys repeat more slowly.
const (
	untimedExtraDelay    = 7 * driver.Tick
	untimedExtraInterval = 3 * driver.Tick
)

func (p *play) interpret(key engine.Key) input.Intent {
	if input.IsButton(key, input.PadBack) {
		key = engine.KeyEsc
	}
	binding, _ := p.keys.ForKey(key)
	intent := input.Intent{Key: input.MenuKey(key), Action: binding.Action, Player: binding.Player}
	if input.IsButton(key, input.PadB) {
		intent.Key = "" // in play it is a game's button, and does not lead back
	}
	if p.hasDialog() {
		return intent
	}
	intent.Reach = p.reachOf(binding.Action)
	if binding.Repeats {
		intent.Repeat = p.repeatPace()
	}
	return intent
}

// reachOf says how long holding an action's key goes on counting.
func (p *play) reachOf(action engine.Action) input.Reach {
	switch action {
	case engine.Left, engine.Right, engine.Up, engine.Down:
		return p.reachOfDirection(action)
	case engine.Undo, engine.Redo:
		return input.OneScreen
	case engine.Drop, engine.Hold:
		return input.OnePress
	}
	if action.InGame() {
		return input.OnePiece
	}
	return input.OnePress
}

func (p *play) reachOfDirection(action engine.Action) input.Reach {
	switch {
	case action == engine.Down && p.keys.Has(engine.Drop): // held on, it would land pieces unseen
		return input.OnePiece
	case p.isUntimed():
		return input.OneScreen
	}
	return input.Steering
}

func (p *play) repeatPace() input.Repeat {
	settings := p.shell.library.Store.Settings()
	pace := input.Repeat{Delay: wholeTicks(settings.RepeatDelayMS), Interval: wholeTicks(settings.RepeatIntervalMS)}
	if p.isUntimed() {
		pace.Delay += untimedExtraDelay
		pace.Interval += untimedExtraInterval
	}
	return pace
}

func wholeTicks(milliseconds int) time.Duration {
	return max((time.Duration(milliseconds) * time.Millisecond).Round(driver.Tick), driver.Tick)
}

func (p *play) act(intent input.Intent) {
	switch {
	case intent.Action == engine.Quit && p.shell.platform.CanExit:
		p.save()
		p.shell.done = true
	case intent.Action == engine.Quit, intent.Key == engine.KeyEsc:
		p.leave()
	case p.paused:
		p.answerPause(intent)
	case p.hasResult():
		p.answerResult(intent)
	case intent.Action == engine.None:
		p.steerToPosition(intent.Key)
	case intent.Action == engine.Drop && p.shell.isSecondTap(intent.Key): // Space also chooses, and answers a result
	case intent.Action.InGame():
		p.press(intent)
	case !p.driver.HasRemote(): // the other side cannot be paused or taken back
		p.command(intent.Action)
	}
}

// press queues an action for the systems, and runs the next tick early so that it shows at once.
func (p *play) press(intent input.Intent) {
	person := p.personAt(intent.Player)
	if person != nil && !p.isCountingDown() {
		p.skipResumeDelay()
		p.result.notePlay(p.shell.now)
		p.game.Touch()
		person.Press(intent.Action, p.shell.now)
		p.advance()
	}
}

func (p *play) steerToPosition(key engine.Key) {
	own := p.driver.World().Player()
	position, ok := p.keys.Position(key, p.boards[own].Columns)
	if ok {
		p.game.Touch()
		p.point(own, view.Cell(position, 0), false)
	}
}

func (p *play) point(board int, at view.Point, commit bool) {
	person := p.driver.Person(board)
	if person != nil && p.driver.IsRunning() {
		if commit {
			p.game.Touch()
		}
		person.Point(at, commit, p.shell.now)
		p.advance()
	}
}

// command carries out one of the app's own actions.
func (p *play) command(action engine.Action) {
	p.driver.Drain(p.shell.now)
	switch {
	case p.hasResult() && action != engine.Undo: // the keys before this one have ended the game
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
func (p *play) navigate(action engine.Action) {
	switch action {
	case engine.Undo:
		p.rewrite(p.game.Session.Undo)
	case engine.Redo:
		p.rewrite(p.game.Session.Redo)
	case engine.Restart:
		p.restart()
	case engine.NextLevel:
		p.startNeighbour(+1)
	case engine.PreviousLevel:
		p.startNeighbour(-1)
	}
}

// rewrite makes a change to the game's history, which reports whether it did anything.
func (p *play) rewrite(change func() bool) {
	hadResult := p.hasResult()
	changed := change()
	if !changed {
		return
	}
	p.driver.Rewound(p.shell.now)
	p.forgetAdvice()
	p.shell.newCut()
	p.game.MarkAssisted()
	if p.hasResult() {
		p.showResult()
	} else if hadResult {
		p.shell.newScene()
	}
}

func (p *play) hasNeighbour(step int) bool {
	_, ok := p.game.Entry.Neighbour(p.game.Session.Setup(), step)
	return ok
}

func (p *play) startNeighbour(step int) {
	setup, ok := p.game.Entry.Neighbour(p.game.Session.Setup(), step)
	if ok {
		p.save()
		p.shell.playLevel(p.game.Entry, setup)
	}
}
