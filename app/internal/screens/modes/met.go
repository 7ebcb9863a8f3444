package modes

import (
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/view"
)

// metItems returns the item that leads to the plugins which a mode has shown its player, if it draws on a stock of them.
func metItems(s *ui.Shell, entry *library.Entry) []ui.Item {
	if !entry.DrawsFromStock {
		return nil
	}
	return []ui.Item{ui.Link(s.Say("Twists met"), s.Say("All that you have been offered, or have been up against."), func() {
		s.Open(metPage(s, entry))
	})}
}

// metPage lists the plugins that have been met, the hazards last, and counts the rest.
func metPage(s *ui.Shell, entry *library.Entry) *ui.Menu {
	m := &ui.Menu{Shell: s, Title: s.Say("Twists met")}
	m.Build = func() []ui.Item {
		met := s.Library.Met(entry)
		var twists, hazards []ui.Item
		unmet := 0
		for _, plugin := range entry.Plugins() {
			card := ui.Link(s.Translate(plugin.Name), s.Translate(plugin.Summary), nil).As(view.AsCard)
			card.Picture = plugin.Picture
			switch {
			case plugin.Quiet:
			case !met.Has(plugin.ID):
				unmet++
			case plugin.Hazard:
				card.Hue, card.Value = view.Red, s.Say("hazard")
				hazards = append(hazards, card)
			default:
				twists = append(twists, card)
			}
		}
		cards := slices.Concat(twists, hazards)
		m.Subtitle = s.Say("%d of %d", len(cards), len(cards)+unmet)
		if unmet > 0 {
			rest := ui.Link(s.Say("%d still to meet", unmet), s.Say("Clear a round, and three are offered."), nil).As(view.AsCard)
			rest.Picture = view.Single(view.Tile{Shape: view.Number, Hue: view.Grey, Label: "?"})
			cards = append(cards, rest)
		}
		return cards
	}
	return m
}
