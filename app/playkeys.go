package app

import (
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// resultDeafness is how long a result ignores the keys that were meant for the game.
const resultDeafness = 400 * time.Millisecond

func (p *play) press(key engine.Key) {
	binding, bound := p.keys.find(key)
	switch {
	case leavesPlay(key), binding.Action == engine.Quit:
		p.save()
		p.app.toMainMenu()
	case p.paused:
		if binding.Action == engine.Pause {
			p.setPaused(false)
		}
	case !p.running():
		p.answerResult(binding.Action)
	case !bound:
		if at, ok := p.keys.position(key, p.boards[0].Columns); ok {
			p.point(0, at, false)
		}
	case binding.Action == engine.Pause:
		p.setPaused(true)
	case binding.Action == engine.Hint:
		p.hint()
	case binding.Action.InGame():
		p.enqueue(binding.Player, typed{action: binding.Action})
	default:
		p.hurry()
		p.navigate(binding.Action)
	}
}

func (p *play) point(board int, at view.Point, commit bool) {
	if p.running() && p.game.Point != nil && (board == 0 || board == 1 && p.keys.twoPeople) {
		p.enqueue(board, typed{aimed: true, at: at, commit: commit})
	}
}

func (p *play) enqueue(player int, t typed) {
	t.when = p.app.now
	p.seats[min(player, len(p.seats)-1)].add(t)
	p.advance()
}

func (p *play) hint() {
	if p.hurry(); p.game.Hint == nil || !p.running() {
		return
	}
	advice := p.game.Hint(p.session.World(), p.asked+1)
	if advice.Text != "" || len(advice.Tiles) > 0 {
		p.advice = advice
		p.asked++
		p.assist()
	}
}

// navigate carries out the actions that move through a game's history or its levels, and
// reports whether action led anywhere.
func (p *play) navigate(action engine.Action) bool {
	switch action {
	case engine.Undo:
		return p.rewrite(p.session.Undo)
	case engine.Redo:
		return p.rewrite(p.session.Redo)
	case engine.Restart:
		return p.startLevel(0)
	case engine.NextLevel:
		return p.startLevel(+1)
	case engine.PreviousLevel:
		return p.startLevel(-1)
	}
	return false
}

func (p *play) rewrite(change func() bool) bool {
	if !change() {
		return false
	}
	p.reseat()
	p.app.recut()
	p.assist()
	if !p.running() {
		p.stop()
	}
	return true
}

func (p *play) answerResult(action engine.Action) {
	switch status := p.session.Status(); {
	case p.app.now < p.stoppedAt+resultDeafness, p.navigate(action):
	case status == components.Cleared:
		p.pace.restart(p.app.now)
		p.step(engine.Continue, engine.Continue)
	case status != components.Won || p.game.Levels == nil:
		p.startLevel(0)
	case !p.startLevel(+1):
		p.app.toMainMenu()
	}
}

// startLevel begins a new game, of the same setup or of a level so many on, and reports
// whether there is such a level.
func (p *play) startLevel(step int) bool {
	setup := p.session.Setup()
	if step != 0 {
		var ok bool
		if setup, ok = p.game.neighbour(setup, step); !ok {
			return false
		}
	}
	if len(p.session.Presses()) > 0 {
		p.save()
	}
	p.app.startOrNotify(p.game, setup)
	return true
}
