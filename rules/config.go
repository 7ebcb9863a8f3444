package rules

import "puyo64/lang"

// Config is a whole set of rules.
type Config struct {
	Laws
	VanishPoints int
	DropPoints   int
	Numbers      []Odds
	Stages       []Stage
	// Extra is how often the operators added by [Laws.With] are dealt, in every stage.
	Extra []Share
	// Unused are the keys of a rules file that do not apply to the mode, and have been passed over.
	Unused []UnusedKey
}

// UnusedKey is a key of a rules file, and why a mode has no use for it.
type UnusedKey struct {
	Key    string
	Reason lang.Phrase
}

// Odds is how often a number is dealt, relative to the others.
type Odds struct {
	Number Cell
	Weight int
}

// Share is the part of all pairs that is dealt with an operator.
type Share struct {
	Operator Cell
	Percent  int
}

// Stage is one step of a game's difficulty.
type Stage struct {
	Goal  int // the score that clears it
	Speed int // in hundredths: 100 is a row every 30 ticks, and 0 never falls

	// The shares of pairs with these operators. The rest have plus.
	MinusPercent, TimesPercent, DividePercent int
}

// Classic returns the rules of the original game.
func Classic() Config {
	return Config{
		Laws:         Laws{Columns: 5, Rows: 8, Target: 64},
		VanishPoints: 10,
		DropPoints:   5,
		Numbers:      []Odds{{Number: 2, Weight: 50}, {Number: 4, Weight: 30}, {Number: 8, Weight: 20}},
		Stages: []Stage{
			{Goal: 100, Speed: 100},
			{Goal: 300, Speed: 130},
			{Goal: 500, Speed: 150},
			{Goal: 600, Speed: 170, MinusPercent: 50},
			{Goal: 750, Speed: 200, MinusPercent: 50},
			{Goal: 850, Speed: 250, MinusPercent: 50},
		},
	}
}

// PointsFor returns what count targets pay after earlier ones in the same game.
// The first of a game pays nothing.
func (c *Config) PointsFor(earlier, count int) int {
	if earlier == 0 && count > 0 {
		count--
	}
	return count * c.VanishPoints
}

// Shares lists the operators that a stage deals. Their shares are above 0 and add up to 100:
// each takes its own for as long as any is left, and plus has the rest. Replays depend on the order.
func (c *Config) Shares(stage Stage) []Share {
	var shares []Share
	left := 100
	take := func(operator Cell, percent int) {
		percent = min(percent, left)
		if percent > 0 {
			shares = append(shares, Share{Operator: operator, Percent: percent})
			left -= percent
		}
	}
	for _, extra := range c.Extra {
		take(extra.Operator, extra.Percent)
	}
	take(Minus, stage.MinusPercent)
	take(Times, stage.TimesPercent)
	take(Divide, stage.DividePercent)
	take(Plus, left)
	return shares
}
