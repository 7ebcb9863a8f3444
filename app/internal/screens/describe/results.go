// Package describe words games, results and players in the player's language, the same on every screen.
package describe

import (
	"slices"
	"strings"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/ui"
	"puyo64/components"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/textfile"
)

// Result returns a game's result in the player's language.
func Result(s *ui.Shell, game *replay.Summary) string {
	return textfile.Printable(game.Outcome().Words(s.Language))
}

// Record returns a game's result, and says whose it is online, and if it had a hint or an undo.
func Record(s *ui.Shell, e store.Entry) string {
	if e.IsOnline() {
		return s.Say("%s: %s", textfile.Printable(e.OwnName()), matchWords(s, &e.Summary))
	}
	if e.Assisted {
		return s.Say("%s, with help", Result(s, &e.Summary))
	}
	return Result(s, &e.Summary)
}

// Best words a best game in the little room of a tile, by its first amount. The others only break ties.
func Best(s *ui.Shell, e store.Entry) string {
	e.Amounts = e.Amounts[:min(len(e.Amounts), 1)]
	return s.Say("best %s", Result(s, &e.Summary))
}

// matchWords returns how an online match went. The rounds say nothing of one that the server ended.
func matchWords(s *ui.Shell, game *replay.Summary) string {
	switch game.Ruling() {
	case components.Won:
		return s.Say("won by forfeit")
	case components.Lost:
		return s.Say("forfeited")
	case components.Drawn:
		return s.Say("called a draw")
	}
	return Result(s, game)
}

// Options lists the options that a game was played with.
func Options(s *ui.Shell, entry *library.Entry, chosen map[string]string) string {
	var parts []string
	for _, option := range entry.Options {
		value, ok := chosen[option.Name]
		if ok {
			parts = append(parts, s.Say("%s: %s", s.Translate(option.Label), s.Translate(option.NameOf(value))))
		}
	}
	return Join(parts, ", ")
}

// Save names a saved game by its mode, by its level or rules, and by its twists.
func Save(s *ui.Shell, save replay.Game) string {
	return Join([]string{plainSave(s, save), Twists(s, s.Library.Find(save.Mode), save.Setup.Twists)}, " · ")
}

func plainSave(s *ui.Shell, save replay.Game) string {
	name := s.Translate(s.Library.Find(save.Mode).Name)
	switch {
	case save.Setup.Level > 0:
		return s.Say("%s %d", name, save.Setup.Level)
	case save.Setup.Text != "":
		return s.Say("%s, own rules", name)
	case save.Practice:
		return s.Say("%s practice", name)
	}
	return name
}

// Par compares a score with the bot's.
func Par(s *ui.Shell, score, par int) string {
	switch {
	case score > par:
		return s.Say("You beat the bot's par of %d by %d!", par, score-par)
	case score == par:
		return s.Say("You matched the bot's par of %d!", par)
	}
	return s.Say("That is %d%% of the bot's par of %d.", 100*score/max(par, 1), par)
}

// Join makes one harmless line of the parts that say something.
func Join(parts []string, between string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	return textfile.Printable(strings.Join(parts, between))
}
