package play

import (
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/view"
)

// badgesKey opens, from the pause or a choice, the page that says what each of the board's badges does.
const badgesKey engine.Key = "t"

func (p *screen) badgeHints() []view.KeyHint {
	isFree := p.MeaningOf(badgesKey).Action == engine.None || p.MeaningOf(badgesKey).Action.InGame()
	if len(p.Boards[0].Badges) == 0 || !isFree {
		return nil
	}
	return []view.KeyHint{p.shell.KeyHint(badgesKey, p.shell.Say("twists"))}
}

func (p *screen) explainBadges() {
	s := p.shell
	var cards []ui.Item
	for _, badge := range p.Boards[0].Badges {
		card := ui.Link(badge.Name, badge.Text, s.Back).As(view.AsCard)
		card.Picture = badge.Picture
		card.Value = badge.Note
		if badge.Warning {
			card.Hue = view.Red
		}
		cards = append(cards, card)
	}
	if len(cards) > 0 {
		s.Open(&ui.Menu{Shell: s, Title: s.Say("Twists"), Build: func() []ui.Item { return cards }})
	}
}
