package rules

// The sizes that a board can have.
const (
	MinColumns = 4
	MaxColumns = 8
	MinRows    = 4
	MaxRows    = 12
)

// Laws are the rules that a board itself obeys.
type Laws struct {
	Columns, Rows int
	Target        int  // the result that vanishes
	OverDies      bool // a result over the target becomes a dead block
	Sweeps        bool // a vanishing result takes the operators and dead blocks round it
}

// Fate is what becomes of the result of a merge.
type Fate uint8

// The fates.
const (
	Stays Fate = iota
	Dies
	Vanishes
)

// Fate returns what becomes of a result.
func (l Laws) Fate(result int) Fate {
	switch {
	case result == l.Target:
		return Vanishes
	case result == 0, l.OverDies && result > l.Target:
		return Dies
	}
	return Stays
}

// Config is a whole set of rules.
type Config struct {
	Laws
	VanishPoints int
	DropPoints   int
	Numbers      []Odds
	Stages       []Stage
}

// Odds is how often a number is dealt, relative to the others.
type Odds struct {
	Number Cell
	Weight int
}

// Stage is one step of a game's difficulty.
type Stage struct {
	Goal         int // the score that clears it
	Speed        int // in hundredths: 100 is a row every 30 ticks, and 0 never falls
	MinusPercent int
}

// Classic returns the rules of the original game.
func Classic() Config {
	return Config{
		Laws:         Laws{Columns: 5, Rows: 8, Target: 64},
		VanishPoints: 10,
		DropPoints:   5,
		Numbers:      []Odds{{2, 50}, {4, 30}, {8, 20}},
		Stages: []Stage{
			{100, 100, 0}, {300, 130, 0}, {500, 150, 0},
			{600, 170, 50}, {750, 200, 50}, {850, 250, 50},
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
