package online

import (
	"fmt"
	"strings"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/ui"
	"puyo64/internal/online"
	"puyo64/textfile"
)

// maxRulesShown is the most characters of a rules file that fit in a dialog beside the room's link.
const maxRulesShown = 100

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
	return describe.Join([]string{twists, describe.Options(s, entry, changed), settingsOf(game.Rules)}, ", ")
}

// settingsOf returns the beginning of a rules file on one line, without its comments.
func settingsOf(rules string) string {
	var settings []string
	for line := range strings.Lines(rules) {
		if !strings.HasPrefix(strings.TrimSpace(line), "#") {
			settings = append(settings, strings.Join(strings.Fields(line), " "))
		}
	}
	all := describe.Join(settings, ", ")
	shown := fmt.Sprintf("%.*s", maxRulesShown, all)
	if shown != all {
		return shown + "…"
	}
	return shown
}
