// Package share makes links to games, levels and rules, and opens those that others have made.
package share

import (
	"cmp"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/to"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/textfile"
)

// openShareMenu shows things to send, and under them the settings that links are made with.
func openShareMenu(s *ui.Shell, subtitle string, offers []ui.Item) {
	s.Open(&ui.Menu{Shell: s, Title: s.Say("Share"), Subtitle: subtitle, Build: func() []ui.Item {
		return slices.Concat(offers, senderItems(s))
	}})
}

// OpenGame offers a game's line, its links, and the level or the rules that it was played on.
func OpenGame(s *ui.Shell, entry *library.Entry, game replay.Game) {
	var offers []ui.Item
	line := describe.ShareLine(s, game.Summary())
	if line != "" {
		detail := textfile.Printable(describe.Share(s, &entry.Mode, line))
		offers = append(offers, ui.Link(s.Say("Copy the result"), detail, func() { s.CopyText(line) }))
	}
	watch := links.Content{Kind: links.Replay, Mode: game.Mode, Games: []replay.Game{game}}
	challenge, err := watch.AsChallenge(s.Library.EngineModes())
	if err == nil {
		detail := s.Say("They get the very same game, with your score to beat.")
		if !s.Library.IsOwn(&game) {
			detail = s.Say("They get the very same game, with this score to beat.")
		}
		offers = append(offers, linkItem(s, s.Say("Challenge a friend"), detail, challenge))
	}
	offers = append(offers, linkItem(s, s.Say("Send the replay"), s.Say("They can watch every move."), watch))
	switch {
	case entry.TakesLevels():
		offers = append(offers, levelOffers(s, entry, game.Setup)...)
	case entry.TakesRules && game.Setup.Text != "":
		rules := links.Content{Kind: links.Rules, Mode: game.Mode, Title: entry.Origin.Title, Text: game.Setup.Text}
		offers = append(offers, linkItem(s, s.Say("Send these rules"), "", rules))
	}
	name := describe.Game(s, entry, game.Setup.Twists)
	openShareMenu(s, s.Say("%s · %s", name, game.Result.Words(s.Language)), offers)
}

// OpenLevel offers what can be sent of one of an entry's levels.
func OpenLevel(s *ui.Shell, entry *library.Entry, number int) {
	openShareMenu(s, s.Translate(entry.Name), levelOffers(s, entry, entry.Setup(number)))
}

// levelOffers are one level and, if it belongs to the entry's collection, all of that and its hand-in.
func levelOffers(s *ui.Shell, entry *library.Entry, setup engine.Setup) []ui.Item {
	alone := links.Content{Kind: links.Levels, Mode: entry.ID, Text: setup.Text}
	if !entry.HasLevel(setup) {
		return []ui.Item{sendLevelItem(s, alone)}
	}
	var offers []ui.Item
	level := entry.LevelList()[setup.Level-1]
	if level.Err == nil {
		alone.Title = level.Title
		offers = append(offers, sendLevelItem(s, alone))
	}
	count := len(entry.LevelList())
	if count > 1 && entry.Origin.Kind == links.Levels { // Everyone has the built-in ones.
		label := s.Count(count, "Send %d level", "Send all %d levels")
		offers = append(offers, linkItem(s, label, s.Say("One link holds them all."), entry.Collection()))
	}
	if entry.Origin.Kind == links.Levels && s.Library.IsOnSkill(entry) {
		detail := s.Say("You get a link, a QR code and a sheet to print.")
		offers = append(offers, ui.Link(s.Say("For a class"), detail, func() { s.Go(to.Handout{Entry: entry}) }))
	}
	if entry.Solved(s.Library.Tops()) > 0 || s.Library.HasTried(entry) {
		offers = append(offers, offer.HandIn(s, entry))
	}
	return offers
}

func sendLevelItem(s *ui.Shell, level links.Content) ui.Item {
	return linkItem(s, s.Say("Send this level"), s.Say("Without its solution."), level)
}

// linkItem copies and shows the link to some content.
func linkItem(s *ui.Shell, label, detail string, content links.Content) ui.Item {
	return ui.Link(label, detail, func() {
		signed := content
		if len(content.Games) > 0 {
			signed.Name = cmp.Or(content.Name, playerOf(s, &content.Games[0]))
		}
		ShowLink(s, "", signed)
	})
}

// playerOf returns the name that a game goes under. Only the player's own games get theirs.
func playerOf(s *ui.Shell, game *replay.Game) string {
	if game.Player == "" && s.Library.IsOwn(game) {
		return s.Library.Store.Pupil().Name
	}
	return game.Player
}
