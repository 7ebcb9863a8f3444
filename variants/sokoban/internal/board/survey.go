package board

import "puyo64/lang"

// survey marks the inside, or returns why the board cannot be played and the row to blame.
func (b Board) survey() (row int, err error) {
	var players []Place
	for at, cell := range b.All() {
		if cell.Has(Player) {
			players = append(players, at)
		}
	}
	switch {
	case len(players) == 0:
		return 0, lang.Errorf("there is no player")
	case len(players) > 1:
		return players[1].Row, lang.Errorf("there are %d players, not one", len(players))
	}
	gap, open := b.flood(players[0])
	if open { // unless boxes that can never move close the gap
		b.markFrozen()
		gap, open = b.flood(players[0])
	}
	if open {
		return gap.Row, lang.Errorf("the player can walk out through a gap in the wall")
	}
	return 0, b.balance()
}

// flood marks as Inside what the player could reach if only walls and frozen boxes were in
// the way. If that is open to the outside, it returns the nearest cell on the edge.
func (b Board) flood(from Place) (gap Place, open bool) {
	for i := range b.cells {
		b.cells[i] &^= Inside
	}
	*b.cell(from) |= Inside
	for queue := []Place{from}; len(queue) > 0; queue = queue[1:] {
		for _, step := range Steps {
			next := Next(queue[0], step)
			if !b.holds(next) {
				return queue[0], true
			}
			cell := b.cell(next)
			if *cell&(Wall|Inside|frozen) == 0 {
				*cell |= Inside
				queue = append(queue, next)
			}
		}
	}
	return Place{}, false
}

// markFrozen marks the boxes on goals that walls, and others like them, hold fast both ways.
func (b Board) markFrozen() {
	var doubtful []Place
	for at, cell := range b.All() {
		if cell.Has(Box | Goal) {
			*b.cell(at) |= frozen
			doubtful = append(doubtful, at)
		}
	}
	solid := func(at Place) bool { return b.At(at)&(frozen|Wall) != 0 }
	for len(doubtful) > 0 {
		at := doubtful[len(doubtful)-1]
		doubtful = doubtful[:len(doubtful)-1]
		if b.At(at).Has(frozen) && !wedged(at, solid) {
			*b.cell(at) &^= frozen
			for _, step := range Steps {
				doubtful = append(doubtful, Next(at, step))
			}
		}
	}
}

// Cornered reports whether a box in this place could never be pushed again.
func (b Board) Cornered(at Place) bool {
	return wedged(at, func(next Place) bool { return !b.At(next).Has(Inside) })
}

// wedged reports whether a box has something solid both beside it and above or below it, so
// that no push can move it.
func wedged(at Place, solid func(Place) bool) bool {
	across := solid(Next(at, Steps[0])) || solid(Next(at, Steps[2]))
	return across && (solid(Next(at, Steps[1])) || solid(Next(at, Steps[3])))
}

// balance checks the boxes against the goals. Those out of the player's reach need not match.
func (b Board) balance() error {
	boxes, goals := b.Count(Box|Inside), b.Count(Goal|Inside)
	switch {
	case boxes != goals:
		return lang.Errorf("the player can reach %s but %s",
			lang.Countf(boxes, "%d box", "%d boxes"), lang.Countf(goals, "%d goal", "%d goals"))
	case boxes == 0 && b.Count(Box|Goal) == 0:
		return lang.Errorf("there are no boxes for the player to push")
	}
	return nil
}
