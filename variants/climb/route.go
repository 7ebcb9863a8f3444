package climb

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/bot"
	"puyo64/engine"
)

const (
	rounds         = 12
	hazardInterval = 3 // rounds
)

// goals is the score to reach in each round, before its sums and the height scale it.
var goals = [rounds]int{350, 450, 520, 700, 870, 1000, 1250, 1400, 1550, 1800, 1950, 2150}

// round is all that is decided about one round before the run begins.
type round struct {
	sums
	goal    int
	hazards []string // plugin IDs
	// Each round has chance of its own, so two players of one seed get the same pairs and offers
	// however they have played the rounds before.
	pairSeed, offerSeed uint64
}

// route is the plan of a run.
type route struct {
	height height
	rounds [rounds]round
}

// Immutable lets copies of a world share the route.
func (*route) Immutable() {}

var plan = donburi.NewComponentType[*route]().SetName("Route")

func newRoute(random *engine.Rand, h height, stock []*engine.Plugin) *route {
	r := &route{height: h}
	var chosen []sums
	for _, slope := range slopes {
		slope = slices.Clone(slope)
		engine.Shuffle(random, slope)
		chosen = append(chosen, slope[:hazardInterval]...)
	}
	chosen[rounds-1] = summit
	for i, sums := range chosen {
		r.rounds[i] = round{sums: sums, pairSeed: random.Uint64(), offerSeed: random.Uint64()}
	}
	r.placeHazards(random, stock)
	for i := range r.rounds {
		r.rounds[i].setGoal(goals[i]*h.goalPercent()/100, stock)
	}
	return r
}

// setGoal scales a goal by the ease of the round's sums, and forgives half the harm of its hazards,
// so that the luck of the route decides little.
func (r *round) setGoal(usual int, stock []*engine.Plugin) {
	goal := usual * r.ease / 100
	for _, plugin := range stock {
		if slices.Contains(r.hazards, plugin.ID) {
			harm := min(max(-bot.Rate([]*engine.Plugin{plugin}), 0), 100)
			goal -= goal * harm / 200
		}
	}
	r.goal = (goal + 5) / 10 * 10
}

// placeHazards gives every third round a hazard, and no two of them the same.
func (r *route) placeHazards(random *engine.Rand, stock []*engine.Plugin) {
	hazards := slices.DeleteFunc(slices.Clone(stock), func(p *engine.Plugin) bool { return !p.Hazard })
	engine.Shuffle(random, hazards)
	for i := hazardInterval - 1; i < rounds && len(hazards) > 0; i += hazardInterval {
		hazard := hazards[0]
		r.rounds[i].hazards = []string{hazard.ID}
		if r.height >= lingering && i+1 < rounds {
			r.rounds[i+1].hazards = []string{hazard.ID}
		}
		hazards = slices.DeleteFunc(hazards[1:], hazard.ConflictsWith)
	}
	if r.height >= doubleHazard && len(hazards) > 0 {
		last := &r.rounds[rounds-1]
		last.hazards = append(last.hazards, hazards[0].ID)
	}
}

// stocked returns the plugin with an ID, which must be in the world's stock.
func stocked(w *engine.World, id string) *engine.Plugin {
	return w.Stock()[slices.IndexFunc(w.Stock(), func(p *engine.Plugin) bool { return p.ID == id })]
}

func allStocked(w *engine.World, ids []string) []*engine.Plugin {
	plugins := make([]*engine.Plugin, len(ids))
	for i, id := range ids {
		plugins[i] = stocked(w, id)
	}
	return plugins
}
