package screens

import (
	"slices"
	"time"

	"puyo64/app/internal/driver"
	"puyo64/app/internal/input"
	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/view"
)

// play is the screen of a game in progress. The driver runs the game, and the library keeps it.
// Its keys are in playkeys.go, its hints in playhint.go, its picture in playdraw.go, and its two
// dialogs in pause.go and result.go.
type play struct {
	shell  *Shell
	game   *library.Game
	driver *driver.Driver
	keys   *input.Keymap

	pauseState
	countdown
	hinting
	result resultGuard
	boards []view.Board
	hints  []view.KeyHint
}

// newPlay seats the player at the first world, and at a second the mode's rival or another person.
func (s *Shell) newPlay(game *library.Game) *play {
	mode := &game.Entry.Mode
	seats := []driver.Seat{driver.NewPerson(mode)}
	if mode.Duel != nil {
		seats = append(seats, rivalSeat(mode, game.Session.Setup()))
	}
	return s.newPlayWith(game, seats)
}

func rivalSeat(mode *engine.Mode, setup engine.Setup) driver.Seat {
	var rival engine.Pilot
	if mode.Duel.Rival != nil {
		rival = mode.Duel.Rival(setup)
	}
	if rival == nil {
		return driver.NewPerson(mode)
	}
	return driver.Bot(rival)
}

// newPlayWith returns the screen of a game with any seats.
func (s *Shell) newPlayWith(game *library.Game, seats []driver.Seat) *play {
	p := &play{shell: s, game: game}
	p.driver = driver.New(game.Session, seats, p.ticked)
	controls := p.mode().Controls
	if p.driver.Person(0) != nil && p.driver.Person(1) != nil {
		controls = p.mode().Duel.Controls
	}
	p.keys = s.keymap(controls)
	p.boards = s.look(p.mode(), game.Session, nil)
	return p
}

// PlayWith shows a game whose seats the caller has filled.
func (s *Shell) PlayWith(game *library.Game, seats ...driver.Seat) {
	s.show(s.newPlayWith(game, seats))
}

func (p *play) mode() *engine.Mode { return &p.game.Entry.Mode }

func (p *play) isUntimed() bool { return p.game.Session.Untimed() }

// enter starts the clock, also after a dialog from another screen has held the game.
func (p *play) enter() {
	isNew := p.game.Session.Tick() == 0
	p.driver.Start(p.shell.now)
	if isNew && p.mode().Countdown {
		p.countDown()
	}
}

func (p *play) advance() {
	p.advanceCountdown()
	p.endResumeDelay()
	p.driver.Advance(p.shell.now)
	if p.driver.IsRunning() && !p.driver.HasRemote() {
		p.game.Autosave()
	}
}

func (p *play) nextChange() (time.Duration, bool) {
	if p.isCountingDown() {
		return p.nextBeat, true
	}
	if p.resuming {
		return p.resumeAt, true
	}
	at, changes := p.driver.NextTick(p.shell.now)
	if changes && slices.ContainsFunc(p.boards, func(board view.Board) bool { return board.Ghost.Fleeting }) {
		at = min(at, p.shell.now+driver.Tick)
	}
	return at, changes
}

// ticked sees to all that follows from a tick of a world.
func (p *play) ticked(w *engine.World) {
	p.shell.ticked(w)
	own := w == p.driver.World()
	if own && (w.Happened(engine.Landed) || w.Happened(engine.Dealt)) {
		p.forgetAdvice()
	}
	if own && w.Happened(engine.Dealt) {
		p.game.SaveSoon()
	}
	if p.hasResult() {
		p.showResult()
	}
}

// save keeps the game. Half a tick is never saved, nor a match that needs the other side to go on.
func (p *play) save() {
	over := p.game.Session.Status().Over()
	if p.driver.IsMidTick() || p.driver.HasRemote() && !over {
		return
	}
	p.game.Save()
}

// personAt returns the seat that the keys or the pointer of a player control, or nil.
// A lone person has all of them, whichever world is theirs.
func (p *play) personAt(player int) *driver.Person {
	if !p.keys.IsForTwo() || p.mode().Duel == nil {
		player = p.driver.World().Player()
	}
	return p.driver.Person(player)
}

func (p *play) pieces(board int) (landed, dealt int) {
	person := p.personAt(board)
	if person == nil {
		return 0, 0
	}
	return person.Pieces()
}

func (p *play) isReady(intent input.Intent) bool {
	person := p.personAt(intent.Player)
	return person != nil && person.IsIdle()
}

// leave goes to the list that the level was chosen from, or else to the main menu.
func (p *play) leave() {
	s := p.shell
	list, ok := s.stack[len(s.stack)-2].(*levelList)
	if !ok {
		s.toMainMenu()
		return
	}
	list.level = p.game.Session.Setup().Level
	s.back()
}
