package online

import (
	"cmp"
	"slices"
	"time"

	"puyo64/app/internal/screens/describe"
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

// escHint says what Esc does: a player who is in touch with the server cannot leave a match but by conceding it.
func (m *match) escHint() view.KeyHint {
	s := m.shell
	if m.Seat == online.NoSeat || m.ended || m.trouble() != nil {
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
	if state == nil || m.trouble() != nil {
		return s.Say("reconnecting")
	}
	parts := []string{s.Say("ping %d ms", m.client.RoundTrip().Milliseconds())}
	if state.Watchers > 0 {
		parts = append(parts, s.Say("%d watching", state.Watchers))
	}
	return describe.Join(parts, " · ")
}

// secondsLeft returns how much longer the server will wait for a player, or 0 if it is not known to be waiting.
func (m *match) secondsLeft(seat int) int {
	state := m.client.Room()
	if state == nil || m.trouble() != nil {
		return 0
	}
	return state.Players[seat].Awaited
}

func (m *match) dialog(banner view.Banner) *view.Dialog {
	s := m.shell
	switch {
	case m.ended:
		return m.resultDialog(banner)
	case m.asking && m.trouble() != nil:
		return &view.Dialog{
			Title: s.Say("Leave the match?"),
			Lines: []string{s.Say("If your rival is still there, you forfeit.")},
			Keys:  []view.KeyHint{s.KeyHint(engine.KeyEnter, s.Say("stay")), s.KeyHint(concedeKey, s.Say("leave"))},
		}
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

// stalledDialog says what the match waits for. It is nil while that is not known, as after the last tick.
func (m *match) stalledDialog() *view.Dialog {
	s, state := m.shell, m.client.Room()
	keys := []view.KeyHint{m.escHint()}
	if m.trouble() != nil {
		lines := []string{explain(s, m.trouble()), s.Say("If neither of you can reach it, nobody forfeits.")}
		return &view.Dialog{Title: s.Say("Reconnecting…"), Lines: lines, Keys: keys}
	}
	if state == nil {
		return nil
	}
	for seat, player := range state.Players {
		if seat == m.Seat || player.Present && player.Awaited == 0 {
			continue
		}
		dialog := &view.Dialog{Title: s.Say("Waiting for %s…", m.nameOf(seat)), Keys: keys}
		if player.Awaited > 0 {
			dialog.Lines = []string{s.Say("They forfeit in %d s.", player.Awaited)}
		}
		return dialog
	}
	return nil
}
