package screens

import (
	"puyo64/engine"
	"puyo64/internal/replay"
)

// shareLine returns a game's line to copy. A daily game's is a claim, so it says what the game was worth.
func (s *Shell) shareLine(game replay.Summary) string {
	entry := s.library.Find(game.Mode)
	if game.Share == "" || entry == nil || !entry.Daily {
		return game.Share
	}
	parts := []string{game.Share}
	par, known := s.parOf(entry, engine.Setup{Seed: game.Seed, Options: game.Options, Text: entry.Rules})
	if known {
		parts = append(parts, s.Say("par %d", par))
	}
	if game.Assisted {
		parts = append(parts, s.Say("with help"))
	}
	if game.Practice {
		parts = append(parts, s.Say("practice"))
	}
	return joinParts(parts, " · ")
}

// shareLine returns the line to copy of the game as it stands.
func (p *play) shareLine() string {
	game := replay.Of(p.game.Session, p.game.Label)
	return p.shell.shareLine(game.Summary())
}
