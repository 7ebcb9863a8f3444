// Package review plays a replay again and has its mode's [engine.Coach] judge each move. It knows no game.
package review

import (
	"cmp"
	"errors"
	"slices"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/lang"
)

// soundAccuracy is the least accuracy of a move that is no mistake.
const soundAccuracy = 70

// namedMistakes is how many of the worst moves a review names.
const namedMistakes = 5

// ErrStopped is returned when the caller has called a review off.
var ErrStopped = errors.New("the review was stopped")

// Review is how well one player played a game.
type Review struct {
	Pieces  int    // that landed
	Targets int    // that were made
	Target  int    // their value, or 0 if none was made
	Moves   []Move // those that the coach could judge, in order
}

// Move is one judged move.
type Move struct {
	engine.Verdict
	Number int // among the pieces, from 1
	Tick   int // in which its piece was dealt
	Turn   engine.Turn
}

// Progress is told the tick that a review has come to, every millisecond or so. It returns false to stop it.
type Progress func(tick int) (keepGoing bool)

// Refusal returns why no game of a mode and a setup can be reviewed, or nil if one can.
func Refusal(mode engine.Mode, setup engine.Setup) error {
	_, err := begin(mode, setup)
	return err
}

func begin(mode engine.Mode, setup engine.Setup) (*engine.Session, error) {
	if mode.Coach() == nil {
		return nil, lang.Errorf("%s has no review", mode.Name)
	}
	session, err := engine.NewSession(mode, setup)
	if err == nil && !session.NoReview().IsZero() {
		return nil, lang.Errorf("%s", session.NoReview())
	}
	return session, err
}

// Of reviews one player's side of a game.
func Of(mode engine.Mode, game replay.Game, player int, progress Progress) (*Review, error) {
	session, err := begin(mode, game.Setup)
	if err != nil {
		return nil, err
	}
	r := reviewer{coach: mode.Coach(), progress: progress}
	if player >= len(session.Worlds()) {
		return nil, lang.Errorf("%s has no player %d", mode.Name, player+1)
	}
	for session.Tick() < game.Ticks && !session.Status().Over() {
		session.PlayTo(session.Tick()+1, game.Presses)
		keepGoing := r.observe(session.Worlds()[player])
		if !keepGoing {
			return nil, ErrStopped
		}
	}
	if session.Tick() != game.Ticks || session.Digest() != game.Digest {
		return nil, lang.Errorf("the game does not play as it was recorded")
	}
	if len(r.Moves) == 0 {
		return nil, lang.Errorf("the game has no move to review")
	}
	return &r.Review, nil
}

type reviewer struct {
	Review
	coach    engine.Coach
	progress Progress
	open     Move // the one that the player is making, if it has a Turn
}

// observe learns from the tick that has just run, and reports whether to go on.
func (r *reviewer) observe(w *engine.World) bool {
	for _, event := range w.Events() {
		if event.Kind == engine.Vanished {
			r.Targets++
			r.Target = event.Value
		}
	}
	if w.Happened(engine.Landed) {
		r.Pieces++
		keepGoing := r.judge(w)
		if !keepGoing {
			return false
		}
	}
	if w.Happened(engine.Dealt) {
		r.open = Move{Number: r.Pieces + 1, Tick: w.Tick(), Turn: r.coach(w)}
	}
	return r.progress(w.Tick())
}

func (r *reviewer) judge(w *engine.World) (keepGoing bool) {
	move := r.open
	r.open = Move{}
	if move.Turn == nil {
		return true
	}
	keepGoing = true
	move.Turn.Think(func() bool {
		keepGoing = keepGoing && r.progress(w.Tick())
		return keepGoing
	})
	verdict, judged := move.Turn.Judge(w)
	if judged {
		move.Verdict = verdict
		r.Moves = append(r.Moves, move)
	}
	return keepGoing
}

// Accuracy returns the mean accuracy of the moves, from 0 to 100.
func (r *Review) Accuracy() float64 {
	total := 0
	for _, move := range r.Moves {
		total += move.Accuracy
	}
	return float64(total) / float64(len(r.Moves))
}

// PiecesPerTarget returns how many pieces it took to make a target, or 0 if none was made.
func (r *Review) PiecesPerTarget() float64 {
	if r.Targets == 0 {
		return 0
	}
	return float64(r.Pieces) / float64(r.Targets)
}

// Mistakes returns the worst few moves, the worst first. It names no move that the coach has no reason against.
func (r *Review) Mistakes() []Move {
	mistakes := slices.DeleteFunc(slices.Clone(r.Moves), func(m Move) bool {
		return m.Accuracy >= soundAccuracy || m.Reason.IsZero()
	})
	slices.SortStableFunc(mistakes, func(a, b Move) int { return cmp.Compare(b.Loss, a.Loss) })
	return mistakes[:min(len(mistakes), namedMistakes)]
}
