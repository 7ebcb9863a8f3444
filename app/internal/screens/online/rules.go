package online

import (
	"fmt"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/online"
	"puyo64/textfile"
)

// rulesOf says what a room plays, or returns "" if that is not known.
func rulesOf(s *ui.Shell, game *online.Game) string {
	if game == nil {
		return ""
	}
	differences := differencesOf(s, game)
	if differences == "" {
		return s.Say("The usual rules.")
	}
	return s.Say("Rules: %s", differences)
}

// differencesOf lists what sets a room's game apart from its mode as it comes.
func differencesOf(s *ui.Shell, game *online.Game) string {
	entry := s.Library.Find(game.Mode)
	if entry == nil || !entry.PlaysOnline() {
		return textfile.Printable(fmt.Sprintf("%.30s", game.Mode))
	}
	changed := map[string]string{}
	for _, option := range entry.Options {
		value, isSet := game.Options[option.Name]
		if isSet && value != option.Values[0] && option.Name != entry.Duel.Online.Option {
			changed[option.Name] = value
		}
	}
	twists := describe.TwistsAtLength(s, entry, game.Twists)
	return describe.Join([]string{twists, describe.Options(s, entry, changed), summaryOf(s, entry, game)}, " · ")
}

// summaryOf says what a room's rules file comes to, if it has one.
func summaryOf(s *ui.Shell, entry *library.Entry, game *online.Game) string {
	if game.Rules == "" {
		return ""
	}
	start := online.Start{Game: *game}
	session, err := engine.NewSession(entry.Mode, start.Setup())
	if err != nil || session.Summary(s.Language) == "" {
		return s.Say("the maker's own")
	}
	return session.Summary(s.Language)
}
