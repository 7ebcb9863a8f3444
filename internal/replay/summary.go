package replay

import (
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/view"
)

// Summary is the part of a file that the records repeat.
type Summary struct {
	ID       string            `json:"id"`
	Mode     string            `json:"mode"`
	Date     time.Time         `json:"date"`
	Seed     uint64            `json:"seed,string"`
	Options  map[string]string `json:"options,omitempty"`
	Twists   []string          `json:"twists,omitempty"`
	Level    int               `json:"level,omitempty"`
	Pupil    string            `json:"pupil,omitempty"`
	Players  [2]string         `json:"players,omitzero"`
	Seat     int               `json:"seat,omitempty"`
	Assisted bool              `json:"assisted,omitempty"`
	Practice bool              `json:"practice,omitempty"`
	Status   string            `json:"status"`
	Verdict  string            `json:"verdict,omitempty"`
	Score    int               `json:"score"`
	Amounts  []Amount          `json:"amounts,omitempty"`
	Result   string            `json:"result,omitempty"` // in words, from a mode or a version that gives no amounts
	Rank     []int             `json:"rank,omitempty"`
	Stars    int               `json:"stars,omitempty"`
	MaxStars int               `json:"max_stars,omitempty"`
	Share    string            `json:"share,omitempty"`

	engine.Feats
	Target    int          `json:"target,omitempty"` // the value that Vanished counts
	Inherited engine.Feats `json:"inherited,omitzero"`
}

// Amount is the stored form of an [engine.Amount].
type Amount struct {
	Value int         `json:"value"`
	Of    int         `json:"of,omitempty"`
	Unit  engine.Unit `json:"unit"`
}

// Summary returns all but the play itself.
func (g *Game) Summary() Summary {
	s := Summary{
		ID:       g.ID,
		Mode:     g.Mode,
		Date:     g.Date,
		Seed:     g.Setup.Seed,
		Options:  g.Setup.Options,
		Twists:   g.Setup.Twists,
		Level:    g.Setup.Level,
		Pupil:    g.Pupil,
		Players:  g.Players,
		Seat:     g.Seat,
		Assisted: g.Assisted,
		Practice: g.Practice,
		Status:   g.Status.String(),
		Score:    g.Score,
		Rank:     g.Result.Rank,
		Stars:    g.Result.Stars.Earned,
		MaxStars: g.Result.Stars.Of,
		Share:    g.Result.Share,
		Feats:    g.Trace.Feats,
		Target:   g.Target,

		Inherited: g.Inherited,
	}
	if g.Verdict.Over() {
		s.Verdict = g.Verdict.String()
	}
	if len(g.Result.Amounts) == 0 {
		s.Result = g.Result.Text
	}
	for _, amount := range g.Result.Amounts {
		s.Amounts = append(s.Amounts, Amount{Value: amount.Value, Of: amount.Of, Unit: amount.Unit})
	}
	return s
}

// Outcome returns the game's result, to be worded in any language.
func (s *Summary) Outcome() engine.Result {
	result := engine.Result{Text: s.Result, Rank: s.Rank, Stars: s.Rating(), Share: s.Share}
	for _, amount := range s.Amounts {
		result.Amounts = append(result.Amounts, engine.Amount{Value: amount.Value, Of: amount.Of, Unit: amount.Unit})
	}
	return result
}

// Finished reports whether the game has ended, in play or by a server's verdict.
func (s *Summary) Finished() bool {
	status, _ := parseStatus(s.Status)
	return status.Over() || s.Ruling().Over()
}

// Ruling returns the game's [Label].Verdict.
func (s *Summary) Ruling() components.Status {
	verdict, _ := parseStatus(s.Verdict)
	return verdict
}

// IsOnline reports whether the game was a match between named players.
func (s *Summary) IsOnline() bool { return s.Players != [2]string{} }

// Rating returns the game's stars.
func (s *Summary) Rating() view.Stars { return view.Stars{Earned: s.Stars, Of: s.MaxStars} }

func parseStatus(name string) (components.Status, bool) {
	for status := range components.Drawn + 1 {
		if status.String() == name {
			return status, true
		}
	}
	return components.Playing, false
}

// OwnName returns the name of the player whose copy of an online match this is, and whose result it holds.
func (s *Summary) OwnName() string {
	if s.Seat == 1 {
		return s.Players[1]
	}
	return s.Players[0]
}

// RivalName returns the name of the other player in an online match.
func (s *Summary) RivalName() string {
	if s.Seat == 1 {
		return s.Players[0]
	}
	return s.Players[1]
}

// OwnStatus returns how an online match went for the player whose copy this is. Status is the first seat's.
func (s *Summary) OwnStatus() components.Status {
	status, _ := parseStatus(s.Status)
	switch {
	case s.Ruling().Over():
		return s.Ruling()
	case s.Seat == 1 && status == components.Won:
		return components.Lost
	case s.Seat == 1 && status == components.Lost:
		return components.Won
	}
	return status
}
