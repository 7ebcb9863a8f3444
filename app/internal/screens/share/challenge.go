package share

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// challengeMenu says who has set a challenge and what there is to beat.
func challengeMenu(s *ui.Shell, entry *library.Entry) *ui.Menu {
	game := entry.Rival.Game
	m := &ui.Menu{Shell: s, Title: s.Say("Beat %s", describe.Sender(s, entry.Rival.Name))}
	m.Subtitle = s.Say("%s · %s", describe.Game(s, entry, game.Setup.Twists), game.Result.Words(s.Language))
	if game.Assisted {
		m.Subtitle = s.Say("%s · with help", m.Subtitle)
	}
	if game.Practice {
		m.Subtitle = s.Say("%s · %s", m.Subtitle, s.Say("practice"))
	}
	play := func() { s.Go(to.SeededGame{Entry: entry, Setup: game.Setup}) }
	watch := func() { s.Go(to.Replay{Game: game}) }
	m.Build = func() []ui.Item {
		detail := s.Say("You get the very same game, with their score beside yours.")
		if s.Library.WouldCount(entry, game.Setup) {
			detail = s.Say("These are today's pairs, so this is your one try that counts.")
		}
		return []ui.Item{
			ui.Link(s.Say("Play"), detail, play),
			ui.Link(s.Say("Watch their game"), s.Say("It shows you what is coming, so it counts as help."), watch),
			linkItem(s, s.Say("Pass it on"), "", entry.Origin),
		}
	}
	if entry.Levels == nil {
		chart := rivalChart(s, entry.Rival)
		m.Decorate = func(picture *view.Screen) { picture.Chart = chart }
	}
	return m
}

// rivalChart graphs how the sender's score grew, unless it never did.
func rivalChart(s *ui.Shell, rival *library.Rival) *view.Chart {
	high := slices.Max(rival.Scores)
	if high <= 0 || len(rival.Scores) < 2 {
		return nil
	}
	return &view.Chart{Title: s.Say("How their score grew"), Values: rival.Scores, High: high}
}
