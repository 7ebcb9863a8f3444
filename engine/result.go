package engine

import (
	"fmt"
	"strconv"
	"strings"

	"puyo64/lang"
	"puyo64/view"
)

// Result is how well a game has gone so far.
type Result struct {
	// Amounts are what the records show, the one that matters most first. They are stored as
	// values, and worded in the player's language when they are shown.
	Amounts []Amount
	// Text is shown as it is if there are no Amounts. A session fills in an empty one, in English.
	Text  string
	Rank  []int // compared in order, and higher is better; nil if it does not count (yet)
	Stars view.Stars
	Share string // a line to copy, such as a solution
}

// Amount is a number of something, such as "33 moves" or "3 of 5".
type Amount struct {
	Value int
	Of    int // the Value that was aimed for, or 0
	Unit  Unit
}

// Unit is what an amount counts. Files store it, so no unit's text may change.
type Unit string

// The units. An amount of any other is shown as a bare number.
const (
	Points     Unit = "points"
	Pairs      Unit = "pairs"
	Moves      Unit = "moves"
	Pushes     Unit = "pushes"
	Ticks      Unit = "ticks"   // shown as a time
	Targets    Unit = "targets" // blocks that hit the target
	Lines      Unit = "lines"
	RoundsWon  Unit = "rounds_won"
	RoundsLost Unit = "rounds_lost"
)

// Result ranks the game as it stands.
func (s *Session) Result() Result { return s.ResultOf(0) }

// ResultOf ranks the game as it stands for one player. A game of one world has only that result.
func (s *Session) ResultOf(player int) Result {
	w := s.worlds[min(player, len(s.worlds)-1)]
	score := w.progress.Score
	result := Result{Amounts: []Amount{{Value: score, Unit: Points}}, Rank: []int{score}}
	if s.mode.Result != nil {
		result = s.mode.Result(w)
	}
	if result.Text == "" {
		result.Text = result.Words(lang.Language{})
	}
	return result
}

// Words returns the result as the records show it, such as "850" or "33 moves, 8 pushes".
func (r Result) Words(language lang.Language) string {
	switch {
	case len(r.Amounts) == 0:
		return r.Text
	case len(r.Amounts) == 1 && r.Amounts[0].Unit == Points:
		return strconv.Itoa(r.Amounts[0].Value) // a score alone needs no unit
	}
	words := make([]string, len(r.Amounts))
	for i, amount := range r.Amounts {
		words[i] = amount.Words(language)
	}
	return strings.Join(words, ", ")
}

// Words returns the amount with its unit.
func (a Amount) Words(language lang.Language) string {
	if a.Of > 0 {
		return language.Say("%d of %d", a.Value, a.Of)
	}
	switch a.Unit {
	case Points:
		return language.Count(a.Value, "%d point", "%d points")
	case Pairs:
		return language.Count(a.Value, "%d pair", "%d pairs")
	case Moves:
		return language.Count(a.Value, "%d move", "%d moves")
	case Pushes:
		return language.Count(a.Value, "%d push", "%d pushes")
	case Lines:
		return language.Count(a.Value, "%d line", "%d lines")
	case Targets:
		return language.Say("%d made", a.Value)
	case RoundsWon:
		return language.Say("%d won", a.Value)
	case RoundsLost:
		return language.Say("%d lost", a.Value)
	case Ticks:
		hundredths := a.Value % TicksPerSecond * 100 / TicksPerSecond
		return fmt.Sprintf("%s.%02d", Clock(a.Value), hundredths)
	}
	return strconv.Itoa(a.Value)
}
