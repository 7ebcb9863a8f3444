package bot

// The budget of the judge, for each placement of the pair in play. On a board of five columns its
// beam holds every way to place three previews.
const (
	judgeWidth      = 64
	judgeOddsBudget = 800
)

// Plan is the best play that begins with one placement.
type Plan struct {
	Placements []Placement // for the pair in play and the previews, as far as the game lasts
	Worth      int
}

// Judge returns the best plan that begins with a placement. It gives that one placement a wider
// search than [Strong] shares among them all, so that the worths of two placements can be compared.
// It calls keepGoing, unless that is nil, after every few boards. If that is false it soon returns,
// with a plan of no use.
func (s *Situation) Judge(first Placement, keepGoing func() bool) Plan {
	search := newSearch(s, len(s.Pairs))
	defer search.end()
	if keepGoing != nil {
		search.keepGoing = keepGoing
	}
	survives := search.begin(first)
	if !survives {
		return Plan{Placements: []Placement{first}, Worth: lost}
	}
	width := judgeWidth
	if search.root != nil { // a line costs a hundred times as much through the real systems
		width = beamWidth
	}
	lines := make(beam, 0, width).with(&search.next)
	best, survives := search.follow(lines, s.odds, judgeOddsBudget)
	plan := Plan{Worth: best.worth}
	if !survives {
		plan.Worth = lost + best.pairs // to last longer is a little better
	}
	for _, index := range best.path[:best.pairs] {
		plan.Placements = append(plan.Placements, placements[index])
	}
	return plan
}
