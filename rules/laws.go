package rules

// The sizes that a board can have.
const (
	MinColumns = 4
	MaxColumns = 8
	MinRows    = 4
	MaxRows    = 12
)

// Laws are the rules that a board itself obeys. They are a plain value: copy them by assignment.
type Laws struct {
	Columns, Rows int
	Target        int  // the result that vanishes
	OverDies      bool // a result over the target becomes a dead block
	Sweeps        bool // a vanishing result takes the operators and dead blocks round it
	Order         Order

	added *addedOperator // see [Laws.With]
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
	case result <= 0, l.OverDies && result > l.Target:
		return Dies
	}
	return Stays
}
