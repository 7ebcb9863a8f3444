package screens

import (
	"cmp"
	"slices"

	"puyo64/app/internal/library"
	"puyo64/engine"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/textfile"
	"puyo64/view"
)

// shareKey leads from a result, a replay or a list of levels to what can be sent of it.
const shareKey engine.Key = "c"

func (s *Shell) shareHint() view.KeyHint { return s.keyHint(shareKey, s.Say("share")) }

// canShare reports whether the game has ended, and the key means nothing else on a result.
func (p *play) canShare() bool {
	binding, _ := p.keys.ForKey(shareKey)
	return p.driver.Status().Over() && (binding.Action == engine.None || binding.Action.InGame())
}

// openShareMenu shows things to send, and under them the settings that links are made with.
func (s *Shell) openShareMenu(subtitle string, offers []item) {
	s.open(&menu{shell: s, title: s.Say("Share"), subtitle: subtitle, build: func() []item {
		return slices.Concat(offers, s.senderItems())
	}})
}

// openShareGame offers a game's line, its links, and the level or the rules that it was played on.
func (s *Shell) openShareGame(entry *library.Entry, game replay.Game) {
	var offers []item
	line := s.shareLine(game.Summary())
	if line != "" {
		detail := textfile.Printable(s.describeShare(&entry.Mode, line))
		offers = append(offers, link(s.Say("Copy the result"), detail, func() { s.copyText(line) }))
	}
	watch := links.Content{Kind: links.Replay, Mode: game.Mode, Games: []replay.Game{game}}
	challenge, err := watch.AsChallenge(s.library.EngineModes())
	if err == nil {
		detail := s.Say("They get the very same game, with your score to beat.")
		offers = append(offers, s.linkItem(s.Say("Challenge a friend"), detail, challenge))
	}
	offers = append(offers, s.linkItem(s.Say("Send the replay"), s.Say("They can watch every move."), watch))
	switch {
	case entry.TakesLevels():
		offers = append(offers, s.levelOffers(entry, game.Setup)...)
	case entry.TakesRules && game.Setup.Text != "":
		rules := links.Content{Kind: links.Rules, Mode: game.Mode, Title: entry.Origin.Title, Text: game.Setup.Text}
		offers = append(offers, s.linkItem(s.Say("Send these rules"), "", rules))
	}
	s.openShareMenu(s.Say("%s · %s", s.Translate(entry.Name), game.Result.Words(s.Language)), offers)
}

// levelOffers are one level and, if it belongs to the entry's collection, all of that and its hand-in.
func (s *Shell) levelOffers(entry *library.Entry, setup engine.Setup) []item {
	alone := links.Content{Kind: links.Levels, Mode: entry.ID, Text: setup.Text}
	if !entry.HasLevel(setup) {
		return []item{s.sendLevelItem(alone)}
	}
	var offers []item
	level := entry.LevelList()[setup.Level-1]
	if level.Err == nil {
		alone.Title = level.Title
		offers = append(offers, s.sendLevelItem(alone))
	}
	count := len(entry.LevelList())
	if count > 1 && entry.Origin.Kind == links.Levels { // Everyone has the built-in ones.
		label := s.Count(count, "Send %d level", "Send all %d levels")
		offers = append(offers, s.linkItem(label, s.Say("One link holds them all."), entry.Collection()))
	}
	if entry.Solved(s.library.Tops()) > 0 {
		offers = append(offers, s.handInItem(entry))
	}
	return offers
}

func (s *Shell) sendLevelItem(level links.Content) item {
	return s.linkItem(s.Say("Send this level"), s.Say("Without its solution."), level)
}

// openShare copies the link to some content at once, and shows it.
func (s *Shell) openShare(content links.Content) { s.showLink("", content) }

// linkItem is a menu's way to [Shell.openShare]. A game goes under the player's name, unless it has a sender already.
func (s *Shell) linkItem(label, detail string, content links.Content) item {
	return link(label, detail, func() {
		signed := content
		if len(content.Games) > 0 {
			signed.Name = cmp.Or(content.Name, s.library.Store.Settings().Name)
		}
		s.openShare(signed)
	})
}
