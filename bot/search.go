package bot

import (
	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// The budget of a search is counted in boards and never in time, so a bot plays the same
// game on every machine.
const (
	beamWidth    = 24  // lines that are followed from one known pair to the next
	oddsBudget   = 600 // boards that may be tried for the first unknown pair
	boardsPerAsk = 64
	maxDepth     = 8 // known pairs that are looked at
)

// lost is the worth of a line that tops out at once. It is below that of any line that does not.
const lost = -100_000

// line is a sequence of placements, and where it leads.
type line struct {
	board   rules.Board
	path    [maxDepth + 1]uint8 // indexes into placements
	pairs   int                 // in path
	targets int                 // made on the way
	earned  int                 // on the way
	worth   int                 // earned, and the promise of the board
	ended   bool                // it has won the game or the round
}

func (l *line) first() Placement { return placements[l.path[0]] }

// search is the work of choosing one placement.
type search struct {
	*Situation
	evaluation Evaluation
	depth      int           // how many of the known pairs are placed
	root       *engine.World // the blindfolded copy that lines begin from, or nil if they are played on flat boards
	next       line          // the line being tried. It is kept here, so that trying one allocates nothing
	boards     int           // tried so far
	keepGoing  func() bool   // may be nil
	stopped    bool          // keepGoing has said no
}

func newSearch(s *Situation, depth int) *search {
	search := &search{Situation: s, evaluation: s.Evaluation.complete(), depth: min(depth, len(s.Pairs), maxDepth)}
	if s.world == nil {
		return search
	}
	search.keepGoing = s.world.KeepGoing
	if systems.ForeseenByLaws(s.world) && !s.Evaluation.Exact {
		return search
	}
	root, err := s.world.Copy()
	if err == nil {
		systems.Blindfold(root)
		search.root = root
	}
	return search
}

// ask lets the caller have its turn, and notes whether it wants the search to stop.
func (s *search) ask() {
	if s.keepGoing != nil && !s.keepGoing() {
		s.stopped = true
	}
}

// end hands back the search's world.
func (s *search) end() {
	if s.root != nil {
		s.root.Recycle()
	}
}

// choose follows the best lines through so many pairs, weighs them by the odds if there are any,
// and returns the first placement of the best.
func choose(s *Situation, depth int, odds []chance) Placement {
	search := newSearch(s, depth)
	defer search.end()
	reachable := s.Reachable()
	width := beamWidth
	if depth == 1 && len(odds) == 0 {
		width = 1
	}
	lines := make(beam, 0, width)
	for _, p := range reachable {
		survives := search.begin(p)
		if survives {
			lines = lines.with(&search.next)
		}
	}
	if len(lines) == 0 {
		return reachable[0]
	}
	best, _ := search.follow(lines, odds, oddsBudget)
	return best.first()
}

// follow extends lines of one placement to the search's depth, and returns the best. If all of them top out
// on the way, it returns the best of those that last longest, and false.
func (s *search) follow(lines beam, odds []chance, budget int) (best *line, survives bool) {
	var spare beam
	for _, pair := range s.Pairs[1:s.depth] {
		if spare == nil {
			spare = make(beam, 0, cap(lines))
		}
		longer := s.extend(lines, pair, spare[:0])
		if len(longer) == 0 || s.stopped {
			return lines.best(), false
		}
		lines, spare = longer, lines
	}
	if len(odds) > 0 && !s.evaluation.Exact { // an unseen pair can be tried only on a flat board
		lines = s.weigh(lines, odds, budget)
	}
	return lines.best(), true
}

// begin makes s.next the line of one placement of the pair in play, and reports whether it survives.
func (s *search) begin(p Placement) bool {
	s.next = line{board: s.Board}
	return s.try(s.root, s.Pairs[0], p)
}

// try adds a placement to s.next, and reports whether it survives. The world is the one that
// s.next has led to, or nil for a flat board.
func (s *search) try(from *engine.World, pair rules.Pair, p Placement) bool {
	if from == nil {
		return s.place(pair, p)
	}
	s.ask()
	if s.stopped {
		return false
	}
	ahead, err := from.Copy()
	if err != nil {
		return false
	}
	defer ahead.Recycle()
	l := &s.next
	last := l.pairs+1 == s.depth
	if last {
		systems.StopDealing(ahead)
	}
	drop, ok := play(ahead, Pace{}, p)
	status := ahead.Progress().Status
	if !ok || status == components.Lost {
		return false
	}
	l.board = systems.Snapshot(ahead)
	drop.PairsBefore, drop.TargetsBefore = l.pairs, l.targets
	withheld := !last && !ahead.Happened(engine.Dealt) && !l.board.ToppedOut()
	l.ended = status != components.Playing || withheld
	return s.account(p, drop)
}

// worldAfter plays a line again, and returns the world that it leads to, or nil on flat boards.
// That costs less than keeping a world for every line that enters the beam.
func (s *search) worldAfter(l *line) *engine.World {
	if s.root == nil {
		return nil
	}
	ahead, err := s.root.Copy()
	if err != nil {
		return nil
	}
	for _, index := range l.path[:l.pairs] {
		play(ahead, Pace{}, placements[index])
	}
	return ahead
}

// place is try on the flat board.
func (s *search) place(pair rules.Pair, p Placement) bool {
	s.boards++
	if s.boards%boardsPerAsk == 0 {
		s.ask()
	}
	l := &s.next
	left, right := p.Blocks(pair)
	outcome := l.board.Drop(p.Column, left, right)
	drop := Drop{Outcome: outcome, PairsBefore: l.pairs, TargetsBefore: l.targets}
	if s.evaluation.Between != nil {
		s.evaluation.Between(&l.board, drop)
	}
	return s.account(p, drop)
}

// account brings s.next up to date with the drop that led to its board.
func (s *search) account(p Placement, drop Drop) (survives bool) {
	l := &s.next
	l.path[l.pairs] = indexOf(p)
	l.pairs++
	l.targets += drop.Vanished
	l.earned += s.evaluation.Earn(drop)
	if !s.evaluation.Exact {
		l.earned += drop.bonusWorth
	}
	l.worth = l.earned
	l.ended = l.ended || s.evaluation.Ends != nil && s.evaluation.Ends(drop)
	if l.ended {
		return true
	}
	if l.board.ToppedOut() {
		return false
	}
	l.worth += s.evaluation.Promise(&l.board)
	return true
}

// extend tries every placement of a pair after each line, and keeps the best in longer.
func (s *search) extend(lines beam, pair rules.Pair, longer beam) beam {
	for i := range lines {
		if lines[i].ended {
			longer = longer.with(&lines[i])
			continue
		}
		if s.stopped {
			break
		}
		from := s.worldAfter(&lines[i])
		for _, p := range placementsOn(&s.Board) {
			s.next = lines[i]
			survives := s.try(from, pair, p)
			if survives {
				longer = longer.with(&s.next)
			}
		}
		if from != nil {
			from.Recycle()
		}
	}
	return longer
}

// weigh keeps as many of the best lines as a budget of boards allows, each at its expected worth.
func (s *search) weigh(lines beam, odds []chance, budget int) beam {
	boardsPerLine := len(odds) * len(placementsOn(&s.Board))
	lines = lines.keep(max(budget/boardsPerLine, 1))
	for i := range lines {
		if !lines[i].ended {
			lines[i].worth = s.expected(&lines[i], odds)
		}
	}
	return lines
}

// expected returns a line's worth after one more pair, averaged over what that may be.
func (s *search) expected(l *line, odds []chance) int {
	var sum, total int64
	for _, c := range odds {
		best := lost
		for _, p := range placementsOn(&s.Board) {
			s.next = *l
			survives := s.place(c.pair, p)
			if survives {
				best = max(best, s.next.worth)
			}
		}
		sum += int64(best) * c.weight
		total += c.weight
	}
	return int(sum / total)
}
