package systems_test

import (
	"math"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

func TestOddsOfNumbersOperatorsAndColumns(t *testing.T) {
	const deals = 100_000
	for stage, minus := range []float64{0, 0, 0, 0.5, 0.5, 0.5} {
		w := beginWith(t, rules.Classic(), systems.Schedule(), uint64(stage), nil).World()
		systems.EnterStage(w, stage+1)
		counts := map[components.Deal]float64{}
		for range deals {
			deal, _ := systems.DealByOdds(w)
			counts[deal]++
		}
		for deal, count := range counts { // the joint odds, so the three are also independent
			want := map[int]float64{2: 0.5, 4: 0.3, 8: 0.2}[deal.Number] * deals / 4 *
				map[components.Sign]float64{components.Plus: 1 - minus, components.Minus: minus}[deal.Sign]
			if deal.Column > 3 || math.Abs(count-want) > 4.5*math.Sqrt(want) {
				t.Errorf("stage %d dealt %+v %v times, want about %v", stage+1, deal, count, want)
			}
		}
		if want := int(12 + 24*minus); len(counts) != want {
			t.Errorf("stage %d has %d kinds of deal, want %d", stage+1, len(counts), want)
		}
	}
}

func TestThePreviewIsWhatComesNext(t *testing.T) {
	g := beginWith(t, rules.Classic(), systems.Schedule(), 7, nil)
	for range 4 {
		g.rest()
		next := (*engine.The(g.World(), components.Queue))[0]
		g.do(engine.Drop)
		g.rest()
		pair, _ := systems.PairOf(g.World())
		got := systems.DealOf(rules.Pair{Number: systems.CellOf(pair.Left), Operator: systems.CellOf(pair.Right)}, pair.At().Column)
		got.Serial = next.Serial
		if got != next {
			t.Fatalf("dealt %v after showing %v", got, next)
		}
	}
}
