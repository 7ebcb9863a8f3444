package online

import (
	"slices"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/play"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/view"
)

// resultDialog gives the verdict and its cause, and says what can follow.
func (m *match) resultDialog(banner view.Banner) *view.Dialog {
	s, winner := m.shell, m.End.Winner
	dialog := &view.Dialog{Mood: play.Mood(m.Outcome()), Title: s.Say("The match is a draw")}
	if m.Seat == online.NoSeat {
		dialog.Mood = view.Calm
	}
	if winner != online.NoSeat {
		dialog.Title = s.Say("%s won the match", m.nameOf(winner))
	}
	switch {
	case m.End.WhyVoid() != nil:
		dialog.Mood = view.Calm
		dialog.Title = s.Say("The match is void")
		dialog.Lines = []string{explain(s, m.End.WhyVoid()), s.Say("Nobody has lost.")}
	case !m.End.Forfeit:
		dialog.Lines = slices.Clone(banner.Lines)
	case winner != online.NoSeat:
		dialog.Lines = []string{m.forfeitLine(1 - winner)}
	}
	news := m.roomNews()
	if news != "" && !slices.Contains(dialog.Lines, news) {
		dialog.Lines = append(dialog.Lines, news)
	}
	dialog.Keys = append(m.onwardHints(), s.KeyHint(engine.KeyEsc, s.Say("leave")))
	return dialog
}

func (m *match) forfeitLine(loser int) string {
	s, isOwn := m.shell, loser == m.Seat
	switch {
	case m.End.Cause == online.Conceded && isOwn:
		return s.Say("You conceded.")
	case m.End.Cause == online.Conceded:
		return s.Say("%s conceded.", m.nameOf(loser))
	case m.End.Cause == online.Absent && isOwn:
		return s.Say("You were away too long.")
	case m.End.Cause == online.Absent:
		return s.Say("%s was away too long.", m.nameOf(loser))
	}
	return s.Say("%s forfeited.", m.nameOf(loser))
}

// roomNews says how a next match stands, as far as that is known.
func (m *match) roomNews() string {
	s, state, rival := m.shell, m.client.Room(), m.client.Rival()
	switch {
	case m.trouble() != nil:
		return explain(s, m.trouble())
	case m.client.CanTakeSeat():
		return s.Say("A seat is free.")
	case state == nil || state.Seat == online.NoSeat:
		return ""
	case m.End.WhyVoid() != nil && !rival.Present && !rival.Away:
		return "" // a server that has restarted knows nothing of the rival
	}
	name := describe.Player(s, rival.Name, 1-state.Seat) // somebody else may have the seat by now
	switch {
	case rival.Away:
		return s.Say("%s is away.", name)
	case !rival.Present:
		return s.Say("%s has left the room.", name)
	case m.client.WillPlay():
		return s.Say("Waiting for %s…", name)
	case rival.Ready:
		return s.Say("%s wants to play.", name)
	}
	return ""
}

// onwardHints name what Enter does on a result, if anything.
func (m *match) onwardHints() []view.KeyHint {
	s := m.shell
	label := s.Say("rematch")
	switch {
	case m.client.CanTakeSeat():
		label = s.Say("take the seat")
	case m.client.WillPlay(), !m.mayAskToPlay():
		return nil
	case m.client.TakesAnyone() && !m.client.Rival().Present:
		label = s.Say("play anyone")
	}
	return []view.KeyHint{s.KeyHint(engine.KeyEnter, label)}
}

// mayAskToPlay reports whether the player has a seat, or can be given one elsewhere.
func (m *match) mayAskToPlay() bool {
	state := m.client.Room()
	return m.client.TakesAnyone() || state != nil && state.Seat != online.NoSeat
}
