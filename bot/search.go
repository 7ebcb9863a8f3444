package bot

import (
	"math"

	"puyo64/rules"
)

// The budget of a search is counted in boards and never in time, so a bot plays the same
// game on every machine.
const (
	beamWidth  = 24  // lines that are followed from one known pair to the next
	oddsBudget = 600 // boards that may be tried for the first unknown pair
)

// lost is the worth of a board that has topped out.
const lost = -100_000

// line is a sequence of placements, known by its first one and by where it leads.
type line struct {
	board  rules.Board
	first  Placement
	earned int // by the targets made on the way
	worth  int // earned, and the evaluation of the board
}

// search follows the best lines through the known pairs, weighs them by the odds if there
// are any, and returns the first placement of the best.
func search(s *Situation, known []rules.Pair, odds []chance) Placement {
	var storage [2][beamWidth]line
	var choices [2 * rules.MaxColumns]Placement
	reachable, lines := s.reachable(choices[:0]), beam(storage[0][:0])
	for _, p := range reachable {
		if l := (line{board: s.Board, first: p}); l.place(known[0], p) {
			lines = lines.with(&l)
		}
	}
	if len(lines) == 0 {
		return reachable[0]
	}
	for i, pair := range known[1:] {
		longer := lines.extend(pair, storage[(i+1)%2][:0])
		if len(longer) == 0 {
			return lines.best().first
		}
		lines = longer
	}
	if len(odds) > 0 {
		lines = lines.weigh(odds)
	}
	return lines.best().first
}

// place adds a placement to the line, and reports whether the game goes on.
func (l *line) place(pair rules.Pair, p Placement) bool {
	left, right := p.Blocks(pair)
	l.earned += l.board.Drop(p.Column, left, right).Vanished * weights[targetsMade]
	if l.board.ToppedOut() {
		return false
	}
	l.worth = l.earned + evaluate(&l.board)
	return true
}

// expected returns the line's worth after one more pair, averaged over what that may be.
func (l *line) expected(odds []chance) int {
	var sum, total int64
	for _, c := range odds {
		best := lost
		for _, p := range placementsOn(&l.board) {
			if next := *l; next.place(c.pair, p) {
				best = max(best, next.worth)
			}
		}
		sum, total = sum+int64(best)*int64(c.weight), total+int64(c.weight)
	}
	return int(sum / total)
}

// beam is the best lines so far, in no order. Its capacity is its width.
type beam []line

// with adds a line, in place of the worst if the beam is full. A board is kept only once.
func (b beam) with(l *line) beam {
	worst, least := 0, math.MaxInt
	for i := range b {
		if b[i].worth == l.worth && b[i].board == l.board {
			return b
		}
		if b[i].worth < least {
			worst, least = i, b[i].worth
		}
	}
	if len(b) < cap(b) {
		return append(b, *l)
	}
	if l.worth > least {
		b[worst] = *l
	}
	return b
}

// extend tries every placement of a pair after each line, and keeps the best in longer.
func (b beam) extend(pair rules.Pair, longer beam) beam {
	for i := range b {
		for _, p := range placementsOn(&b[i].board) {
			if next := b[i]; next.place(pair, p) {
				longer = longer.with(&next)
			}
		}
	}
	return longer
}

// weigh keeps as many of the best lines as the budget allows, each at its expected worth.
func (b beam) weigh(odds []chance) beam {
	affordable := min(max(oddsBudget/(len(odds)*len(placementsOn(&b[0].board))), 1), len(b))
	for i := range affordable {
		best := b[i:].best()
		b[i], *best = *best, b[i]
		b[i].worth = b[i].expected(odds)
	}
	return b[:affordable]
}

func (b beam) best() *line {
	best := &b[0]
	for i := range b {
		if b[i].worth > best.worth {
			best = &b[i]
		}
	}
	return best
}
