package screens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/view"
)

// challengeMenu says who has set a challenge and what there is to beat.
func (s *Shell) challengeMenu(entry *library.Entry) *menu {
	game := entry.Rival.Game
	m := &menu{shell: s, title: s.Say("Beat %s", s.senderName(entry.Rival.Name))}
	m.subtitle = s.Say("%s · %s", s.Translate(entry.Name), game.Result.Words(s.Language))
	if game.Assisted {
		m.subtitle = s.Say("%s · with help", m.subtitle)
	}
	play := func() {
		err := s.playSeed(entry, game.Setup)
		if err != nil {
			s.notifyError(err)
		}
	}
	watch := func() { s.watchOrNotify(game) }
	m.build = func() []item {
		detail := s.Say("You get the very same game, with their score beside yours.")
		if s.library.WouldCount(entry, game.Setup) {
			detail = s.Say("These are today's pairs, so this is your one try that counts.")
		}
		return []item{
			link(s.Say("Play"), detail, play),
			link(s.Say("Watch their game"), s.Say("It shows you what is coming."), watch),
			s.linkItem(s.Say("Pass it on"), "", entry.Origin),
		}
	}
	if entry.Levels == nil {
		chart := s.rivalChart(entry.Rival)
		m.decorate = func(picture *view.Screen) { picture.Chart = chart }
	}
	return m
}

// rivalChart graphs how the sender's score grew, unless it never did.
func (s *Shell) rivalChart(rival *library.Rival) *view.Chart {
	high := slices.Max(rival.Scores)
	if high <= 0 || len(rival.Scores) < 2 {
		return nil
	}
	return &view.Chart{Title: s.Say("How their score grew"), Values: rival.Scores, High: high}
}

func (s *Shell) senderName(name string) string { return cmp.Or(name, s.Say("a friend")) }

// rivalPanel shows the score that the sender had at this point of the game, and how they ended.
func (p *play) rivalPanel() view.Panel {
	const labelLength = 12
	s, rival := p.shell, p.game.Rival()
	result := rival.Game.Result.Words(s.Language)
	panel := view.Panel{Label: fmt.Sprintf("%.*s", labelLength, cmp.Or(rival.Name, s.Say("Rival"))), Value: result}
	if p.mode().Levels != nil { // Two ways through a level have no point in common but the end.
		return panel
	}
	score, point, points := rival.Beside(p.game.Session)
	panel.Value = strconv.Itoa(score)
	panel.Note = s.Say("ends on %s", result)
	panel.Have = point
	panel.Need = points
	return panel
}

// challengeLines give the verdict at the end of a challenge, and nothing for any other game.
func (p *play) challengeLines(result engine.Result) []string {
	s, rival := p.shell, p.game.Rival()
	if rival == nil {
		return nil
	}
	name, theirs := s.senderName(rival.Name), rival.Game.Result.Words(s.Language)
	switch slices.Compare(result.Rank, rival.Game.Result.Rank) {
	case +1:
		return []string{s.Say("You beat %s, who had %s!", name, theirs)}
	case 0:
		return []string{s.Say("A tie with %s", name)}
	}
	return []string{s.Say("Still to beat: %s, with %s", name, theirs)}
}
