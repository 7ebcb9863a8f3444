package live

import (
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

// Interpret is part of [ui.Interpreter].
func (g *Game) Interpret(key engine.Key) input.Intent {
	intent := g.MeaningOf(key)
	if g.HasResult() {
		return intent
	}
	intent.Reach = g.reachOf(intent.Action)
	binding, _ := g.Keys.ForKey(key)
	if binding.Repeats {
		intent.Repeat = g.repeatPace()
	}
	return intent
}

// MeaningOf returns what one press of a key means, with nothing for holding it.
func (g *Game) MeaningOf(key engine.Key) input.Intent {
	if input.IsButton(key, input.PadBack) {
		key = engine.KeyEsc
	}
	binding, _ := g.Keys.ForKey(key)
	intent := input.Intent{Key: input.MenuKey(key), Action: binding.Action, Player: binding.Player}
	if input.IsButton(key, input.PadB) {
		intent.Key = "" // in play it is a game's button, and does not lead back
	}
	return intent
}

// reachOf says how long holding an action's key goes on counting.
func (g *Game) reachOf(action engine.Action) input.Reach {
	switch action {
	case engine.Left, engine.Right, engine.Up, engine.Down:
		return g.reachOfDirection(action)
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

func (g *Game) reachOfDirection(action engine.Action) input.Reach {
	switch {
	case action == engine.Down && g.Keys.Has(engine.Drop): // held on, it would land pieces unseen
		return input.OnePiece
	case g.IsUntimed():
		return input.OneScreen
	}
	return input.Steering
}

func (g *Game) repeatPace() input.Repeat {
	settings := g.shell.Library.Store.Settings()
	pace := input.Repeat{
		Delay:    driver.WholeTicks(settings.RepeatDelayMS),
		Interval: driver.WholeTicks(settings.RepeatIntervalMS),
	}
	if g.IsUntimed() {
		pace.Delay += untimedExtraDelay
		pace.Interval += untimedExtraInterval
	}
	return pace
}

// IsMove reports whether a key plays the game, by an action or by naming a column.
func (g *Game) IsMove(intent input.Intent) bool {
	_, isPosition := g.Keys.Position(intent.Key, g.Boards[0].Columns)
	return isPosition || intent.IsMove()
}

// Move plays a key, and runs the next tick early so that it shows at once. It ignores any key that
// is no move. Saving waits for the next Advance, which is due at once, so that the picture comes first.
func (g *Game) Move(intent input.Intent) {
	person := g.personAt(intent.Player)
	switch {
	case intent.Action == engine.None:
		g.steerToPosition(intent.Key)
	case intent.Action.InGame() && person != nil && !g.IsEcho(intent):
		g.Touch()
		person.Press(intent.Action, g.shell.Now())
		g.Driver.Advance(g.shell.Now())
		g.owesSave = !g.Driver.HasRemote()
	}
}

// IsEcho reports whether a drop is only a second tap on Space, which also chooses in menus and answers a result.
func (g *Game) IsEcho(intent input.Intent) bool {
	return intent.Action == engine.Drop && g.shell.IsSecondTap(intent.Key)
}

func (g *Game) steerToPosition(key engine.Key) {
	own := g.Driver.World().Player()
	position, ok := g.Keys.Position(key, g.Boards[own].Columns)
	if ok {
		g.Touch()
		g.Point(own, view.Cell(position, 0), false)
	}
}

// Point is part of [ui.Pointable].
func (g *Game) Point(board int, at view.Point, commit bool) {
	person := g.Driver.Person(board)
	if person != nil && g.Driver.IsRunning() {
		if commit {
			g.Touch()
		}
		person.Point(at, commit, g.shell.Now())
		g.Advance()
	}
}

// personAt returns the seat that the keys or the pointer of a player control, or nil.
// A lone person has all of them, whichever world is theirs.
func (g *Game) personAt(player int) *driver.Person {
	if !g.Keys.IsForTwo() || !g.Mode().Duel.Enabled {
		player = g.Driver.World().Player()
	}
	return g.Driver.Person(player)
}

// Pieces is part of [ui.PieceWatcher].
func (g *Game) Pieces(board int) (landed, dealt int) {
	person := g.personAt(board)
	if person == nil {
		return 0, 0
	}
	return person.Pieces()
}

// IsReady is part of [ui.PieceWatcher].
func (g *Game) IsReady(intent input.Intent) bool {
	person := g.personAt(intent.Player)
	return person != nil && person.IsIdle()
}
