package bot

// beam is the best lines so far, in no order. Its capacity is its width.
type beam []line

// with adds a line, in place of the worst if the beam is full. A board is kept only once.
func (b beam) with(l *line) beam {
	worst := 0
	for i := range b {
		if b[i].worth == l.worth && b[i].board == l.board {
			return b
		}
		if b[i].worth < b[worst].worth {
			worst = i
		}
	}
	if len(b) < cap(b) {
		return append(b, *l)
	}
	if l.worth > b[worst].worth {
		b[worst] = *l
	}
	return b
}

// keep returns the best n lines, the best first.
func (b beam) keep(n int) beam {
	n = min(n, len(b))
	for i := range n {
		best := b[i:].best()
		b[i], *best = *best, b[i]
	}
	return b[:n]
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
