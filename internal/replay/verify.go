package replay

import (
	"errors"
	"slices"

	"puyo64/engine"
	"puyo64/internal/envelope"
	"puyo64/lang"
)

// ErrStopped is for work that its caller has called off.
var ErrStopped = errors.New("called off")

func always() bool { return true }

// Verify reads a file and plays it again. The game's result is the one that play gives, and not
// the one that the file claims.
func Verify(data []byte, modes []engine.Mode) (Game, error) { return VerifyWhile(data, modes, always) }

// VerifyWhile is [Verify] for work that can be called off, as [Game.PlayWhile] is.
func VerifyWhile(data []byte, modes []engine.Mode, keepGoing func() bool) (Game, error) {
	game, sealErr := Decode(data)
	if sealErr != nil && !errors.Is(sealErr, envelope.ErrEdited) {
		return game, sealErr
	}
	mode, found := engine.FindMode(modes, game.Mode)
	if !found {
		return game, lang.Errorf("is for the mode %.40q, which this program does not have", game.Mode)
	}
	session, err := game.PlayWhile(mode, keepGoing)
	switch {
	case err == nil:
		game.Result = session.ResultOf(game.Seat)
		return game, sealErr
	case errors.Is(err, ErrStopped), errors.As(err, new(*engine.UnknownTwistError)):
		return game, err
	case sealErr != nil:
		return game, lang.Errorf("has been edited, and %w", err)
	}
	// The file is as it was written, so it is the game that differs.
	return game, lang.Errorf("was made under other rules, and %w", err)
}

// Play plays the game again and returns it as it was left, or says where it departs from
// what was recorded.
func (g *Game) Play(mode engine.Mode) (*engine.Session, error) { return g.PlayWhile(mode, always) }

// PlayWhile is [Game.Play] that asks keepGoing before each [Stride], and returns [ErrStopped] once that says no.
func (g *Game) PlayWhile(mode engine.Mode, keepGoing func() bool) (*engine.Session, error) {
	s, err := engine.NewSession(mode, g.Setup)
	if err != nil {
		return nil, lang.Errorf("has rules or a level that cannot be played: %w", err)
	}
	if g.Cost(s) > maxCost {
		return nil, lang.Errorf("is too long for so large a board")
	}
	for i, want := range g.Trace.Checkpoints {
		if s.Tick()%Stride == 0 && !keepGoing() {
			return nil, ErrStopped
		}
		s.PlayTo((i+1)*engine.CheckpointTicks, g.Presses)
		got := s.Trace().Checkpoints
		if i >= len(got) || got[i] != want {
			return nil, departure(i*engine.CheckpointTicks, s.Tick())
		}
	}
	s.PlayTo(g.Ticks, g.Presses)
	err = g.checkEnd(s)
	if err != nil {
		return nil, err
	}
	return s, nil
}

// checkEnd compares all that the game claims with a session that has played it.
func (g *Game) checkEnd(s *engine.Session) error {
	if s.Tick() != g.Ticks || s.Digest() != g.Digest || len(s.Presses()) != len(g.Presses) {
		return departure(len(g.Trace.Checkpoints)*engine.CheckpointTicks, s.Tick())
	}
	if s.Score() != g.Score || s.Status() != g.Status {
		return lang.Errorf("claims %v with score %d, but play ends %v with score %d",
			g.Status, g.Score, s.Status(), s.Score())
	}
	result := s.ResultOf(g.Seat)
	if !s.Trace().Confirms(g.Trace.Feats) || !slices.Equal(result.Rank, g.Result.Rank) {
		return lang.Errorf("claims a result or counts that play does not give: it ends with %s", result.Text)
	}
	return nil
}

func departure(from, to int) error {
	return lang.Errorf("departs from its record between ticks %d and %d (%s to %s)",
		from, to, engine.Clock(from), engine.Clock(to))
}
