package describe

import (
	"regexp"
	"time"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/replay"
)

// ShareLine returns a game's line to copy, with its twists. A daily game's is a claim, so it says what
// the game was worth.
func ShareLine(s *ui.Shell, game replay.Summary) string {
	entry := s.Library.Find(game.Mode)
	if game.Share == "" || entry == nil || !entry.Daily && len(game.Twists) == 0 {
		return game.Share
	}
	parts := []string{game.Share, TwistsAtLength(s, entry, game.Twists)}
	if !entry.Daily {
		return Join(parts, " · ")
	}
	par, known := s.Library.Par(entry, engine.Setup{Seed: game.Seed, Options: game.Options, Text: entry.Rules})
	if known {
		parts = append(parts, s.Say("par %d", par))
	}
	if game.Assisted {
		parts = append(parts, s.Say("with help"))
	}
	if game.Practice {
		parts = append(parts, s.Say("practice"))
	}
	return Join(parts, " · ")
}

// maxShareShown keeps a long solution from filling the screen. The whole is printed on exit.
const maxShareShown = 120

// Share shows the start of a game's line to copy, after the mode's word for it.
func Share(s *ui.Shell, mode *engine.Mode, share string) string {
	runes := []rune(share)
	if len(runes) > maxShareShown {
		share = string(runes[:maxShareShown-1]) + "…"
	}
	if mode.ShareLabel == "" {
		return share
	}
	return s.Say("%s: %s", s.Translate(mode.ShareLabel), share)
}

var isoDate = regexp.MustCompile(`\b\d{4}-\d\d-\d\d\b`)

// UnaskedShare is [Share] for a screen that the player has not come to for it. It spells dates out, and is
// empty for a line that needs a label to be understood, as a string of moves does.
func UnaskedShare(s *ui.Shell, mode *engine.Mode, share string) string {
	if mode.ShareLabel != "" {
		return ""
	}
	return isoDate.ReplaceAllStringFunc(Share(s, mode, share), func(iso string) string {
		date, err := time.Parse(time.DateOnly, iso)
		if err != nil {
			return iso
		}
		return s.DayAndMonth(date)
	})
}
