package reason_test

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/rules"
	"puyo64/variants/cascade"
	"puyo64/variants/classic"
	"puyo64/variants/classic/internal/reason"
	"puyo64/variants/endless"
	"puyo64/view"
)

// The tests read each fact off the text of the boards that the real systems leave, so they share
// no code with the reasons.

// seen is a board as text, and what the drop before it did.
type seen struct {
	bot.Result
	columns [][]string // each from the top down
}

func see(result bot.Result) seen {
	s := seen{Result: result, columns: make([][]string, result.Board.Laws().Columns)}
	for _, line := range result.Board.Lines() {
		for column, word := range strings.Fields(line) {
			if word != "." {
				s.columns[column] = append(s.columns[column], word)
			}
		}
	}
	return s
}

func (s seen) blocks() []string { return slices.Concat(s.columns...) }

func (s seen) rows() int { return len(s.Board.Lines()) }

func (s seen) copies(word string) int {
	return len(slices.DeleteFunc(s.blocks(), func(other string) bool { return other != word }))
}

// at returns the word in a column at a height from the floor: "." above its blocks, and "#" for a wall.
func (s seen) at(column, height int) string {
	switch {
	case column < 0 || column >= len(s.columns):
		return "#"
	case height >= len(s.columns[column]):
		return "."
	}
	return s.columns[column][len(s.columns[column])-1-height]
}

var wayIn = regexp.MustCompile(`^[-+]?\.`)

func (s seen) open() (numbers []int) {
	for x, column := range s.columns {
		for y := range column {
			number, err := strconv.Atoi(s.at(x, y))
			ways := []string{s.at(x, y+1) + s.at(x, y+2), s.at(x-1, y) + s.at(x-2, y), s.at(x+1, y) + s.at(x+2, y)}
			if err == nil && slices.ContainsFunc(ways, wayIn.MatchString) {
				numbers = append(numbers, number)
			}
		}
	}
	return numbers
}

func (s seen) greatest() int {
	return slices.Max(append(slices.DeleteFunc(s.open(), func(n int) bool { return n >= 64 }), 0))
}

func (s seen) buried(number int) int {
	return s.copies(strconv.Itoa(number)) - len(slices.DeleteFunc(s.open(), func(n int) bool { return n != number }))
}

// position is a world with a pair in play, and a choice in it.
type position struct {
	reason.Choice
	w *engine.World
}

func (p position) try(plan ...bot.Placement) []bot.Result { return bot.Try(p.w, bot.Pace{}, plan...) }

// reaches reports whether some way to go on from a plan, by so many pairs, has a wanted drop.
func (p position) reaches(plan []bot.Placement, pairs int, wanted func(seen) bool) bool {
	if pairs == 0 {
		return slices.ContainsFunc(p.try(plan...), func(r bot.Result) bool { return wanted(see(r)) })
	}
	return slices.ContainsFunc(p.Placements(), func(next bot.Placement) bool {
		return p.reaches(append(slices.Clone(plan), next), pairs-1, wanted)
	})
}

func (p position) makes(plan []bot.Placement, pairs int) bool {
	return p.reaches(plan, pairs, func(s seen) bool { return s.Vanished > 0 })
}

func (p position) waysToMerge(first bot.Placement) (ways int) {
	for _, next := range p.Placements() {
		results := p.try(first, next)
		if len(results) == 2 && results[1].Waves > 0 {
			ways++
		}
	}
	return ways
}

func (p position) mostWaves(after seen) (waves int) {
	for _, pair := range p.Pairs {
		pair.Operator = rules.Plus
		for _, next := range p.Placements() {
			board := after.Board
			left, right := next.Blocks(pair)
			if !board.ToppedOut() {
				waves = max(waves, board.Drop(next.Column, left, right).Waves)
			}
		}
	}
	return waves
}

func (p position) isTrue(r reason.Reason) bool {
	ahead := p.try(p.Better...)
	before, yours, its := see(bot.Result{Board: p.Board}), see(p.try(p.Played)[0]), see(ahead[0])
	first := slices.IndexFunc(ahead, func(r bot.Result) bool { return r.Vanished > 0 })
	both := yours.Vanished > 0 && its.Vanished > 0
	facts := map[reason.Kind]func() bool{
		reason.TopsOut:   func() bool { return yours.rows() == 8 && its.rows() < 8 },
		reason.MakesNow:  func() bool { return its.Vanished > 0 && yours.Vanished == 0 },
		reason.MoreWaves: func() bool { return both && its.Waves == r.A && yours.Waves == r.B && r.A > r.B },
		reason.WaitsFor: func() bool {
			return first > 0 && ahead[first].Waves == r.A && yours.Waves == r.B && r.A > r.B
		},
		reason.SweepsMore: func() bool { return both && its.Swept == r.A && yours.Swept == r.B && r.A > r.B },
		reason.Kills:      func() bool { return yours.copies("*") > max(its.copies("*"), before.copies("*")) },
		reason.MakesSoon:  func() bool { return first == r.A && !p.makes([]bot.Placement{p.Played}, r.A) },
		reason.Buries: func() bool {
			return slices.Contains(before.open(), r.A) && yours.buried(r.A) > max(before.buried(r.A), its.buried(r.A))
		},
		reason.KeepsChain:  func() bool { return p.mostWaves(its) == r.A && p.mostWaves(yours) == r.B && r.A > r.B },
		reason.Builds:      func() bool { return its.greatest() == r.A && yours.greatest() == r.B && r.A > r.B },
		reason.FewerBlocks: func() bool { return len(its.blocks()) == r.A && len(yours.blocks()) == r.B && r.A < r.B },
		reason.Lower:       func() bool { return its.rows() == r.A && yours.rows() == r.B && r.A < r.B },
		reason.MoreOpen:    func() bool { return len(its.open()) == r.A && len(yours.open()) == r.B && r.A > r.B },
		reason.MoreMerges: func() bool {
			return p.waysToMerge(p.Better[0]) == r.A && p.waysToMerge(p.Played) == r.B && r.A > r.B
		},
		reason.BuildsLater: func() bool {
			asGreat := func(s seen) bool { return s.greatest() >= r.A }
			return see(ahead[r.B]).greatest() == r.A && !p.reaches([]bot.Placement{p.Played}, r.B, asGreat)
		},
		reason.ClearsLater: func() bool {
			asFew := func(s seen) bool { return len(s.blocks()) <= r.A }
			return len(see(ahead[r.B]).blocks()) == r.A && !p.reaches([]bot.Placement{p.Played}, r.B, asFew)
		},
		reason.ChainsSoon: func() bool {
			asLong := func(s seen) bool { return s.Vanished > 0 && s.Waves >= r.A }
			return first == r.B && ahead[first].Waves == r.A && !p.reaches([]bot.Placement{p.Played}, r.B, asLong)
		},
	}
	return facts[r.Kind]() && !r.Phrase().IsZero()
}

// eachPair has a careless bot play, and calls visit as each pair is dealt.
func eachPair(t *testing.T, mode engine.Mode, seed uint64, visit func(*engine.World, *bot.Situation)) {
	session := enginetest.Start(t, mode, engine.Setup{Seed: seed})
	w, pilot := session.World(), bot.Bot(bot.Greedy).Slipping(12, seed).Pilot(bot.Pace{})
	for pairs := 0; pairs < 60 && session.Status() == components.Playing; {
		session.Step(pilot(w))
		if w.Happened(engine.Dealt) {
			pairs++
			situation, _ := bot.Observe(w)
			visit(w, situation)
		}
	}
}

func TestEachKindOfReasonIsTrueOfTheBoards(t *testing.T) {
	const enough = 6
	checked := map[reason.Kind]int{}
	modes := []engine.Mode{endless.Mode(), endless.Mode(), endless.Mode(), cascade.Mode(), cascade.Mode()}
	for seed, mode := range modes {
		eachPair(t, mode, uint64(seed), func(w *engine.World, s *bot.Situation) {
			better := s.Judge(bot.Preview(s), nil).Placements
			for _, played := range s.Placements() {
				p := position{reason.Choice{Situation: s, Played: played, Better: better[:min(len(better), 3)]}, w}
				r := reason.Against(p.Choice)
				if played == better[0] || r.Kind == reason.None || checked[r.Kind] == enough {
					continue
				}
				checked[r.Kind]++
				if !p.isTrue(r) {
					t.Errorf("%q is untrue of %v against %v, on %q", r.Phrase(), played, p.Better, s.Board.Lines())
				}
			}
		})
	}
	for kind := reason.TopsOut; kind <= reason.ClearsLater; kind++ {
		if checked[kind] == 0 {
			t.Errorf("no position had a reason of kind %d", kind)
		}
	}
}

// A hint's reason holds when the marked drop is played, also under a system that changes numbers.
func TestAHintsReasonIsTrue(t *testing.T) {
	for _, mode := range []engine.Mode{endless.Mode(), halving(endless.Mode()), halving(classic.Mode())} {
		reasons := 0
		eachPair(t, mode, 1, func(w *engine.World, s *bot.Situation) {
			if reasons == 15 {
				return
			}
			advice := mode.Hint(w, 1)
			left := advice.Tiles[0]
			marked := bot.Placement{Column: left.At.X / view.Unit, Flipped: left.Shape == view.Operator}
			p := position{reason.Choice{Situation: s}, w}
			after := see(p.try(marked)[0])
			_, why, _ := strings.Cut(advice.Phrase.String(), "place. ")
			var holds bool
			switch {
			case strings.HasPrefix(why, "It makes 64"):
				holds = after.Vanished > 0
			case strings.HasPrefix(why, "64 in"):
				holds = p.makes([]bot.Placement{marked}, int(why[6]-'0'))
			case why != "":
				holds = why == fmt.Sprintf("It leaves %d to build on.", after.greatest()) ||
					why == fmt.Sprintf("It keeps the stack %d high.", after.rows())
			default:
				return
			}
			reasons++
			if !holds {
				t.Errorf("%q is untrue of %v on %q", why, marked, s.Board.Lines())
			}
		})
		if reasons < 10 {
			t.Errorf("%s gave only %d reasons", mode.ID, reasons)
		}
	}
}

// halving adds a system that halves every 8 as a pair lands.
func halving(mode engine.Mode) engine.Mode {
	halve := func(w *engine.World) {
		for block := range w.All(components.Value) {
			if w.Happened(engine.Landed) && *components.Value.Get(block) == 8 {
				components.Value.SetValue(block, 4)
			}
		}
	}
	mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: "Halve", Run: halve})
	return mode
}
