package online

import (
	"time"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/textfile"
	"puyo64/view"
)

// room is the screen of a place on a server: the wait for a rival, and then one match after another.
// It draws its own dialogs, because a match goes on behind them. The match is in match.go.
type room struct {
	shell    *ui.Shell
	behind   ui.Screen
	client   *online.Client
	stranger bool       // the server chooses the rival
	answered bool       // the server has said how the room stands
	code     *view.Code // of the link, from then on
	match    *match     // nil before the first
	redrawAt time.Duration
}

// openRoom enters a room, which is made for the given game if it is new.
func openRoom(s *ui.Shell, address online.Address, game *online.Game) {
	client := online.NewClient(online.Config{
		Network: s.Platform.Online.Network,
		Modes:   s.Library.EngineModes(),
		Address: address,
		Name:    s.Library.Store.Settings().Name,
		Secret:  s.Library.Store.Secret(),
		Game:    game,
		Wake:    func() { s.Post(func() {}) },
	})
	s.Open(&room{shell: s, behind: s.Top(), client: client, stranger: address.Code == ""})
}

func (r *room) Enter() {}

// Close keeps the player's seat for a while, so that a game that was killed can be joined again.
func (r *room) Close() {
	r.client.Leave()
	network.Bookmark("")
}

func (r *room) Advance() {
	s := r.shell
	r.client.Update(s.Now())
	if !r.answered && r.client.Connected() {
		r.answered = true
		r.code = links.QR(r.client.Address().Link())
		rememberServer(s, r.client.Address().Server)
		network.Bookmark(r.client.Address().Code)
	}
	latest := r.client.Match()
	if latest != nil && (r.match == nil || r.match.Match != latest) {
		r.match = newMatch(s, r.client)
	}
	if r.match != nil {
		r.match.Advance()
	}
	if s.Now() >= r.redrawAt { // counts of seconds are on show
		r.redrawAt = s.Now() + online.UpdateEvery
		s.Redraw()
	}
	err := r.client.Err()
	if err != nil {
		r.fail(err)
	}
}

// fail leaves the room. If that ends a match, a dialog says why, and keeps the keys that were meant
// for the match from the menu.
func (r *room) fail(err error) {
	s := r.shell
	s.Back()
	if r.match == nil || r.match.ended {
		s.NotifyError(err)
		return
	}
	lines := []string{textfile.Printable(s.Explain(err))}
	ui.Tell(s, view.Dialog{Title: s.Say("You are out of the room"), Lines: lines})
}

var _ ui.Animated = (*room)(nil)

func (r *room) NextChange() (time.Duration, bool) {
	if r.match == nil {
		return r.redrawAt, true
	}
	return min(r.redrawAt, r.match.NextChange()), true
}

// isWaiting reports whether the player has no match to look at, or has asked for one that is no rematch.
func (r *room) isWaiting() bool {
	if r.match == nil {
		return true
	}
	return r.client.WillPlay() && (r.match.Seat == online.NoSeat || !r.rivalSeat().Present)
}

func (r *room) rivalSeat() online.Player {
	state := r.client.Room()
	if state == nil || state.Seat == online.NoSeat {
		return online.Player{}
	}
	return state.Players[1-state.Seat]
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
	case intent.Key == engine.KeyEnter && r.client.CanTakeSeat():
		r.client.TakeSeat()
	case intent.Key == engine.KeyEnter && r.client.Connected():
		r.shell.CopyText(r.client.Address().Link())
	}
}

// Point takes the pointer on the player's own board, which is always the first.
func (r *room) Point(board int, at view.Point, commit bool) {
	if board == 0 && r.match != nil && r.match.takesMoves() {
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
	return r.match != nil && r.match.takesMoves() && r.match.live.IsReady(intent)
}

func (r *room) Draw(picture *view.Screen) {
	if r.match == nil {
		r.behind.Draw(picture)
	} else {
		r.match.Draw(picture)
	}
	if r.isWaiting() {
		picture.Keys = nil
		picture.Dialog = r.waitingDialog()
	}
}

func (r *room) waitingDialog() *view.Dialog {
	s, state := r.shell, r.client.Room()
	leave := s.KeyHint(engine.KeyEsc, s.Say("leave"))
	if !r.client.Connected() {
		lines := []string{r.client.Address().Server}
		return &view.Dialog{Title: s.Say("Connecting…"), Lines: lines, Keys: []view.KeyHint{leave}}
	}
	dialog := &view.Dialog{
		Title: s.Say("Room %s", state.Code),
		Lines: []string{s.Say("Give a friend the code or the link."), r.client.Address().Link()},
		Code:  r.code,
		Keys:  []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("copy link")), leave},
	}
	switch {
	case r.client.CanTakeSeat():
		dialog.Lines[0] = s.Say("A seat is free.")
		dialog.Keys[0].Label = s.Say("take the seat")
	case state.Seat == online.NoSeat:
		dialog.Lines[0] = s.Say("Both seats are taken. You will watch the next match.")
	case r.rivalSeat().Present:
		dialog.Lines[0] = s.Say("Waiting for %s…", describe.Player(s, r.rivalSeat().Name, 1-state.Seat))
	case r.stranger:
		dialog.Lines[0] = s.Say("Waiting for anyone who wants to play…")
	}
	return dialog
}
