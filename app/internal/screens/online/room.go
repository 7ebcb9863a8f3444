package online

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/view"
)

// room is the screen of a place on a server: the wait for a rival, and then one match after another.
// It draws its own dialogs, because a match goes on behind them. They are in waiting.go, and the match in match.go.
type room struct {
	shell    *ui.Shell
	behind   ui.Screen
	client   *online.Client
	welcomed bool           // the server has answered
	marked   online.Address // what the page's address leads to
	code     *view.Code     // of the link, once it has been shown
	game     *online.Game   // what the room plays
	rules    string         // that game in words
	match    *match         // nil before the first
	out      bool           // the client has stopped, and the player has been shown why
	redrawAt time.Duration
}

var (
	_ ui.Tireless = (*room)(nil)
	_ ui.Saver    = (*room)(nil)
)

// openRoom goes where a config says, as the player. One who makes the room or takes any rival has
// chosen the game, and so asks to play at once.
func openRoom(s *ui.Shell, config online.Config) {
	config.Network = s.Platform.Online.Network
	config.Modes = s.Library.EngineModes()
	config.Name = s.Library.Store.Settings().Name
	config.Secret = s.Library.Store.Secret(config.Address.Server)
	config.Wake = func() { s.Post(func() {}) }
	client := online.NewClient(config)
	if config.Maker || config.Anyone {
		client.AskToPlay()
	}
	s.Open(&room{shell: s, behind: s.Top(), client: client})
}

func (r *room) Enter() {}

func (r *room) GoesOnBehind() {}

// Save keeps a match that has no verdict yet, in case the program ends before it does.
func (r *room) Save() {
	if r.match != nil {
		r.match.keep()
	}
}

// Close leaves the room. A match that is on waits for the player a while, so they can join it again.
func (r *room) Close() {
	r.client.Leave()
	r.shell.Platform.Online.Bookmark("", false)
}

func (r *room) Advance() {
	s := r.shell
	r.client.Update(s.Now())
	if r.game != r.client.Game() {
		r.game = r.client.Game()
		r.rules = rulesOf(s, r.game)
	}
	r.followMatch()
	if !r.welcomed && r.client.Connected() {
		r.welcomed = true
		r.welcome()
	}
	if r.client.Address() != r.marked && (r.welcomed || r.client.TakesAnyone()) {
		r.marked = r.client.Address()
		s.Platform.Online.Bookmark(r.marked.Code, r.client.TakesAnyone())
	}
	if r.client.Err() != nil && !r.out {
		r.out = true
		r.Save()
		s.NewScene()
	}
	if s.Now() >= r.redrawAt { // counts of seconds are on show
		r.redrawAt = s.Now() + online.UpdateEvery
		s.Redraw()
	}
}

func (r *room) followMatch() {
	latest := r.client.Match()
	if latest == nil {
		return
	}
	if r.match == nil || r.match.Match != latest {
		r.Save()
		r.match = newMatch(r.shell, r.client)
	}
	r.match.Advance()
}

// welcome greets a player who has come by a link or a code, and has no match to go back to. It asks a
// nameless one for a name. Rules other than the usual ones wait on the screen for the player to agree.
func (r *room) welcome() {
	s, c := r.shell, r.client
	rememberServer(s, c.Address().Server)
	if c.WillPlay() || r.match != nil {
		return
	}
	enter := func() {
		c.Rename(s.Library.Store.Settings().Name)
		if c.Game() == nil || differencesOf(s, c.Game()) == "" {
			c.AskToPlay()
		}
	}
	if online.CleanName(s.Library.Store.Settings().Name) == "" && c.Room().Seat != online.NoSeat {
		offer.AskName(s, enter)
		return
	}
	enter()
}

func (r *room) rejoin() {
	r.out = false
	r.client.Retry()
	r.shell.NewScene()
}

func (r *room) NextChange() (time.Duration, bool) {
	switch {
	case r.out:
		return 0, false
	case r.match == nil:
		return r.redrawAt, true
	}
	return min(r.redrawAt, r.match.NextChange()), true
}

// isWaiting reports whether the player has no match to look at, or has asked for one that is no rematch.
func (r *room) isWaiting() bool {
	if r.match == nil || r.out {
		return true
	}
	isRematch := r.match.Seat != online.NoSeat && r.client.Rival().Present && r.match.trouble() == nil
	return r.client.WillPlay() && !isRematch
}

func (r *room) Interpret(key engine.Key) input.Intent {
	if r.isWaiting() {
		return ui.MenuIntent(key)
	}
	return r.match.Interpret(key)
}

func (r *room) Act(intent input.Intent) {
	switch {
	case !r.isWaiting():
		r.match.Act(intent)
	case intent.Key == engine.KeyEsc:
		r.shell.Back()
	case intent.Key == engine.KeyEnter && r.wait().enter != nil:
		r.wait().enter()
	}
}

// Point takes the pointer on the player's own board, which is always the first.
func (r *room) Point(board int, at view.Point, commit bool) {
	if board == 0 && !r.isWaiting() && r.match.takesMoves() {
		r.match.live.Point(r.match.Seat, at, commit)
	}
}

func (r *room) Pieces(int) (landed, dealt int) {
	if r.match == nil {
		return 0, 0
	}
	return r.match.live.Pieces(0)
}

func (r *room) IsReady(intent input.Intent) bool {
	return !r.isWaiting() && r.match.takesMoves() && r.match.live.IsReady(intent)
}

func (r *room) Draw(picture *view.Screen) {
	if r.match == nil {
		r.behind.Draw(picture)
	} else {
		r.match.Draw(picture)
	}
	if r.match != nil && r.match.countdown() > 0 {
		picture.Notice = r.rules
	}
	if r.isWaiting() {
		picture.Keys = nil
		picture.Dialog = r.wait().dialog(r.shell)
	}
}
