package engine

import (
	"puyo64/lang"
	"puyo64/view"
)

// Coach judges moves, for a review. It is shown a world in the tick in which a piece is dealt, and
// returns the choice that the player then has, or nil. It keeps nothing of the world, which plays on.
type Coach func(*World) Turn

// Turn is one choice that a player had.
type Turn interface {
	// Think does the search. It calls keepGoing at least once a millisecond, and gives up if that is false.
	Think(keepGoing func() bool)
	// Judge is shown a world in the tick in which the piece landed, after Think. It may be
	// asked about several tries at the turn. It returns false for a move that it cannot judge.
	Judge(*World) (Verdict, bool)
}

// Verdict is how good a move was.
type Verdict struct {
	Accuracy int // 100 for the best move, and less the more was lost
	Loss     int // against the best move, in hundredths of a target
	Outlook  int // how well the game stood after the move, from 0 to 100

	Played, Better Move
	Reason         lang.Phrase // why Better is; zero if nothing was lost, or if no one fact says why
	Then           []Move      // the moves after Better, as far as Reason speaks of them
}

// Move is one way to play a turn.
type Move struct {
	Name string            // in English, for the tools
	Look func(*view.Board) // fills an empty board with the position, and this move as its ghost
}

// SetCoach lets the mode's games be reviewed. A variant that copies the mode keeps the coach too. If the coach
// cannot judge the changed game, the mode's Start must say so in [Terms].NoReview.
func (m *Mode) SetCoach(coach Coach) { m.coach = coach }

// Coach returns the mode's coach, or nil if it has none. See also [Session.NoReview].
func (m *Mode) Coach() Coach { return m.coach }
