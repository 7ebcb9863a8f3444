// Package replay is the one stored form of a game: its mode, setup and presses. A replay and
// a saved game are the same file, and differ only in whether the game is over.
package replay

import (
	"fmt"
	"hash/crc32"
	"slices"
	"time"

	"puyo64/components"
	"puyo64/engine"
)

// Label is what is known of a game that play does not show.
type Label struct {
	ID       string
	Mode     string
	Date     time.Time // when it was last played
	Assisted bool      // by a hint or an undo
	Practice bool      // it does not count
}

// Game is a game as far as it has been played, and where that led.
type Game struct {
	Label
	Setup   engine.Setup
	Presses []engine.Press
	Ticks   int

	Status components.Status
	Score  int
	Result engine.Result
	Trace  engine.Trace
	Digest uint64
}

// Of returns the stored form of a session. It shares nothing that later play changes.
func Of(s *engine.Session, label Label) Game {
	return Game{
		Label: label, Setup: s.Setup(), Presses: s.Presses(), Ticks: s.Tick(),
		Status: s.Status(), Score: s.Score(), Result: s.Result(), Trace: s.Trace(), Digest: s.Digest(),
	}
}

// Signature tells apart the plays of one game.
func (g *Game) Signature() uint32 {
	return crc32.ChecksumIEEE(fmt.Append(nil, formatPresses(g.Presses), g.Ticks, g.Assisted))
}

func (g *Game) findMode(modes []engine.Mode) (engine.Mode, error) {
	for _, mode := range modes {
		if mode.ID == g.Mode {
			return mode, nil
		}
	}
	return engine.Mode{}, fmt.Errorf("this program has no mode %.40q", g.Mode)
}

// Play plays the game again and returns it as it was left, or says where it departs from
// what was recorded.
func (g *Game) Play(mode engine.Mode) (*engine.Session, error) {
	s, err := engine.NewSession(mode, g.Setup)
	if err != nil {
		return nil, fmt.Errorf("its rules or level cannot be played: %w", err)
	}
	for i, want := range g.Trace.Checkpoints {
		s.PlayTo((i+1)*engine.CheckpointTicks, g.Presses)
		if got := s.Trace().Checkpoints; i >= len(got) || got[i] != want {
			return nil, departure(i*engine.CheckpointTicks, s.Tick())
		}
	}
	s.PlayTo(g.Ticks, g.Presses)
	if s.Tick() != g.Ticks || s.Digest() != g.Digest || len(s.Presses()) != len(g.Presses) {
		return nil, departure(len(g.Trace.Checkpoints)*engine.CheckpointTicks, s.Tick())
	}
	if s.Score() != g.Score || s.Status() != g.Status {
		return nil, fmt.Errorf("claims %v with score %d, but play ends %v with score %d", g.Status, g.Score, s.Status(), s.Score())
	}
	if trace := s.Trace(); !slices.Equal(s.Result().Rank, g.Result.Rank) || trace.Vanished != g.Trace.Vanished || trace.LongestCascade != g.Trace.LongestCascade {
		return nil, fmt.Errorf("claims a result or counts that play does not give: it ends with %s", s.Result().Text)
	}
	return s, nil
}

func departure(from, to int) error {
	return fmt.Errorf("departs from its record between ticks %d and %d (%s to %s)", from, to, engine.Clock(from), engine.Clock(to))
}
