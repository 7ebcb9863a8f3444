package online

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/play"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/view"
)

func (m *match) nameOf(seat int) string { return describe.Player(m.shell, m.Names[seat], seat) }

func (m *match) Draw(picture *view.Screen) {
	s := m.shell
	picture.Layout = view.Play
	picture.Title = s.Translate(m.Mode.Name)
	picture.Subtitle = m.subtitle()
	picture.Boards = make([]view.Board, 2)
	for seat, board := range m.live.Look() {
		board.Countdown = m.countdown()
		board.Title = m.nameOf(seat)
		if seat == m.Seat {
			board.Title = s.Say("%s (you)", board.Title)
		} else {
			board.Ghost = view.Ghost{}
		}
		picture.Boards[m.boardOf(seat)] = board
	}
	picture.Keys = []view.KeyHint{m.escHint()}
	if m.Seat != online.NoSeat && !m.ended {
		hints := m.live.KeyHints()
		picture.Keys = append(slices.Clone(hints[:len(hints)-1]), m.escHint())
	}
	picture.Dialog = m.dialog(picture.Boards[0].Banner)
	if m.Seat != online.NoSeat && picture.Dialog == nil && m.secondsLeft(m.Seat) > 0 {
		picture.Notice = s.Say("The match is waiting for you: %d s", m.secondsLeft(m.Seat))
	}
}

// escHint says what Esc does: a player cannot leave a match but by conceding it.
func (m *match) escHint() view.KeyHint {
	s := m.shell
	if m.Seat == online.NoSeat || m.ended {
		return s.KeyHint(engine.KeyEsc, s.Say("leave"))
	}
	return s.KeyHint(engine.KeyEsc, s.Say("concede"))
}

// countdown returns the seconds until the first tick, rounded up.
func (m *match) countdown() int {
	if m.started || m.ended {
		return 0
	}
	return int((m.StartsAt-m.shell.Now()-1)/time.Second) + 1
}

func (m *match) subtitle() string {
	s, state := m.shell, m.client.Room()
	if state == nil || !m.client.Connected() {
		return s.Say("reconnecting")
	}
	parts := []string{s.Say("ping %d ms", m.client.RoundTrip().Milliseconds())}
	if state.Watchers > 0 {
		parts = append(parts, s.Say("%d watching", state.Watchers))
	}
	return describe.Join(parts, " · ")
}

// seat returns what the server last said of a seat.
func (m *match) seat(seat int) online.Player {
	state := m.client.Room()
	if state == nil {
		return online.Player{}
	}
	return state.Players[seat]
}

// secondsLeft returns how much longer the server will wait for a player, or 0 if it is not waiting.
func (m *match) secondsLeft(seat int) int { return m.seat(seat).Awaited }

func (m *match) dialog(banner view.Banner) *view.Dialog {
	s := m.shell
	switch {
	case m.ended:
		return m.resultDialog(banner)
	case m.asking:
		return &view.Dialog{
			Title: s.Say("Concede the match?"),
			Lines: []string{s.Say("It goes on while you decide.")},
			Keys: []view.KeyHint{
				s.KeyHint(engine.KeyEnter, s.Say("play on")),
				s.KeyHint(concedeKey, s.Say("concede")),
			},
		}
	case m.isStalled():
		return m.stalledDialog()
	case m.live.Driver.Status() == components.Cleared:
		dialog := &view.Dialog{Mood: view.Glad, Title: cmp.Or(banner.Title, s.Say("Cleared!")), Lines: banner.Lines}
		if m.Seat == online.NoSeat || banner.Setback {
			dialog.Mood = view.Calm
		}
		return dialog
	}
	return nil
}

// stalledDialog says who is awaited. It is nil while that is not known, as after the last tick.
func (m *match) stalledDialog() *view.Dialog {
	s := m.shell
	keys := []view.KeyHint{m.escHint()}
	for seat := range m.Names {
		if m.client.Connected() && seat != m.Seat && m.secondsLeft(seat) > 0 {
			line := s.Say("They forfeit in %d s.", m.secondsLeft(seat))
			return &view.Dialog{Title: s.Say("Waiting for %s…", m.nameOf(seat)), Lines: []string{line}, Keys: keys}
		}
	}
	if m.client.IsInTouch(s.Now()) {
		return nil
	}
	lines := []string{s.Say("Your connection is down. The match waits for up to 30 s.")}
	return &view.Dialog{Title: s.Say("Reconnecting…"), Lines: lines, Keys: keys}
}

func (m *match) resultDialog(banner view.Banner) *view.Dialog {
	s, winner := m.shell, m.End.Winner
	dialog := view.Dialog{Mood: play.Mood(m.Outcome())}
	if m.Seat == online.NoSeat {
		dialog.Mood = view.Calm
	}
	dialog.Title = s.Say("The match is a draw")
	if winner != online.NoSeat {
		dialog.Title = s.Say("%s won the match", m.nameOf(winner))
	}
	switch {
	case m.End.Forfeit && winner != online.NoSeat && m.Seat == 1-winner:
		dialog.Lines = []string{s.Say("You conceded, or were away too long.")}
	case m.End.Forfeit && winner != online.NoSeat:
		dialog.Lines = []string{s.Say("%s conceded or went away.", m.nameOf(1-winner))}
	case !m.End.Forfeit:
		dialog.Lines = slices.Clone(banner.Lines)
	}
	if m.Seat != online.NoSeat {
		dialog.Lines = append(dialog.Lines, m.rematchLines()...)
	}
	if m.Seat != online.NoSeat && !m.client.WillPlay() {
		dialog.Keys = []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("rematch"))}
	}
	if m.client.CanTakeSeat() {
		dialog.Lines = append(dialog.Lines, s.Say("A seat is free."))
		dialog.Keys = []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("take the seat"))}
	}
	dialog.Keys = append(dialog.Keys, s.KeyHint(engine.KeyEsc, s.Say("leave")))
	return &dialog
}

func (m *match) rematchLines() []string {
	s, rival := m.shell, m.seat(1-m.Seat)
	name := describe.Player(s, rival.Name, 1-m.Seat) // somebody else may have the seat by now
	switch {
	case !rival.Present:
		return []string{s.Say("%s has left the room.", name)}
	case m.client.WillPlay():
		return []string{s.Say("Waiting for %s…", name)}
	case rival.Ready:
		return []string{s.Say("%s wants to play.", name)}
	}
	return nil
}
