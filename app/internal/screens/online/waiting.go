package online

import (
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/online"
	"puyo64/textfile"
	"puyo64/view"
)

// wait is what the room shows in place of a match: a dialog, and what Enter does on it. Esc always leaves.
type wait struct {
	title string
	lines []string
	code  *view.Code
	label string // of Enter; empty if it does nothing
	enter func()
}

// wait says what the player is waiting for. It tells only what is known.
func (r *room) wait() wait {
	s, c := r.shell, r.client
	trouble, server := c.Trouble(s.Now()), textfile.Printable(c.Address().Server)
	switch {
	case c.Err() != nil:
		lines := []string{explain(s, c.Err())}
		return wait{title: s.Say("You are out of the room"), lines: lines, label: s.Say("rejoin"), enter: r.rejoin}
	case trouble != nil:
		return wait{title: s.Say("Connecting…"), lines: []string{explain(s, trouble), server, s.Say("It keeps trying.")}}
	case c.Room() == nil:
		return wait{title: s.Say("Connecting…"), lines: []string{server}}
	case c.TakesAnyone() && c.Rival().Present:
		return wait{title: s.Say("Play anyone"), lines: []string{s.Say("Waiting for %s…", r.rivalName())}}
	case c.TakesAnyone():
		return wait{title: s.Say("Play anyone"), lines: []string{s.Say("Waiting for anyone who wants to play…")}}
	}
	return r.waitForFriend()
}

func (r *room) waitForFriend() wait {
	s, c := r.shell, r.client
	state, rival, link := c.Room(), c.Rival(), c.Address().Link()
	w := wait{title: s.Say("Room %s", state.Code), label: s.Say("copy link"), enter: func() { s.CopyText(link) }}
	needsRival := false
	switch {
	case c.CanTakeSeat():
		w.lines = []string{s.Say("A seat is free.")}
		w.label = s.Say("take the seat")
		w.enter = c.TakeSeat
	case state.Seat == online.NoSeat:
		w.lines = []string{s.Say("Both seats are taken. You will watch the next match.")}
	case rival.Present && !c.WillPlay():
		w.lines = []string{s.Say("%s is here.", r.rivalName())}
	case rival.Present:
		w.lines = []string{s.Say("Waiting for %s…", r.rivalName())}
	case rival.Away:
		w.lines = []string{s.Say("%s is away. The room waits for them.", r.rivalName())}
	case state.Improvised && r.match == nil:
		w.lines = []string{s.Say("There was no such room, so this one is new."), s.Say("Check the code, or give it to a friend.")}
		needsRival = true
	default:
		w.lines = []string{s.Say("Give a friend the code or the link.")}
		needsRival = true
	}
	w.lines = append(w.lines, r.rules)
	if needsRival {
		w.lines = append(w.lines, link)
		w.code = r.qrCode()
	}
	if state.Seat != online.NoSeat && !c.WillPlay() {
		w.label = s.Say("play")
		w.enter = c.AskToPlay
	}
	return w
}

func (r *room) rivalName() string {
	return describe.Player(r.shell, r.client.Rival().Name, 1-r.client.Room().Seat)
}

func (r *room) qrCode() *view.Code {
	if r.code == nil {
		r.code = links.QR(r.client.Address().Link())
	}
	return r.code
}

func (w wait) dialog(s *ui.Shell) *view.Dialog {
	dialog := &view.Dialog{Title: w.title, Lines: w.lines, Code: w.code}
	if w.enter != nil {
		dialog.Keys = append(dialog.Keys, s.KeyHint(engine.KeyEnter, w.label))
	}
	dialog.Keys = append(dialog.Keys, s.KeyHint(engine.KeyEsc, s.Say("leave")))
	return dialog
}

// explain words an error, which may quote a server, as harmless text.
func explain(s *ui.Shell, err error) string { return textfile.Printable(s.Explain(err)) }
