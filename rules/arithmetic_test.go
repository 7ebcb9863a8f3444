package rules_test

import (
	"fmt"
	"strings"
	"testing"

	"puyo64/rules"
)

func ExampleLaws_With() {
	laws := rules.Classic().With(rules.Operator{
		Sign:       '^',
		Precedence: rules.ProductPrecedence + 1,
		Apply:      func(a, b int) (int, bool) { return max(a, b), true },
	})
	board, _ := laws.ParseBoard([]string{"4 + 2 ^ 8"})
	fmt.Println(board.Expression(board.Wave(nil)[0]))
	// Output: 4 + (2 ^ 8) = 12
}

func TestEachOrderWorksARunOutAndSpellsItTruly(t *testing.T) {
	for _, c := range []struct{ run, classic, school string }{
		{"8 - 2 + 4", "8 − (2 + 4) = 2", "8 − 2 + 4 = 10"},
		{"2 - 8", "|2 − 8| = 6", "2 − 8 = −6"},
		{"2 - 8 + 10", "|2 − (8 + 10)| = 16", "2 − 8 + 10 = 4"},
		{"2 - 8 - 1", "|2 − 8| − 1 = 5", "2 − 8 − 1 = −7"},
		{"8 - 2 - 10", "|8 − 2 − 10| = 4", "8 − 2 − 10 = −4"},
		{"2 + 4 x 8", "2 + 4 × 8 = 34", "2 + 4 × 8 = 34"},
		{"9 - 2 X 3", "9 − 2 × 3 = 3", "9 − 2 × 3 = 3"},
		{"16 / 4 × 2", "16 ÷ 4 × 2 = 8", "16 ÷ 4 × 2 = 8"},
		{"3 ÷ 2 x 4", "3 ÷ 2 × 4 = ?", "3 ÷ 2 × 4 = ?"},
		{"9 + 2 / 8", "9 + 2 ÷ 8 = ?", "9 + 2 ÷ 8 = ?"},
		{"99999 x 99999 / 9", "99999 × 99999 ÷ 9 → 111111111", "99999 × 99999 ÷ 9 → 111111111"},
	} {
		for order, want := range map[rules.Order]string{rules.ClassicOrder: c.classic, rules.SchoolOrder: c.school} {
			laws := classicLaws
			laws.Order = order
			var column []string
			for block := range strings.FieldsSeq(c.run) {
				column = append(column, block+" . . . .")
			}
			board, err := laws.ParseBoard(column)
			if err != nil {
				t.Fatal(err)
			}
			got := board.Expression(board.Wave(nil)[0])
			board.Resolve()
			dies := strings.HasSuffix(want, "?") || strings.Contains(want, "= −")
			if got != want || dies != (board.At(0, 7) == rules.Dead) {
				t.Errorf("%s in %v order: %s leaves %q, want %s", c.run, order, got, board.Lines(), want)
			}
		}
	}
}

func TestAnAddedOperatorBelongsToItsOwnLawsAlone(t *testing.T) {
	constant := func(n int) rules.Operator {
		return rules.Operator{Sign: '&', Apply: func(int, int) (int, bool) { return n, true }}
	}
	one, two := classicLaws.With(constant(1)), classicLaws.With(constant(2))
	run := []rules.Cell{5, rules.OperatorCell('&'), 5}
	byOne, _ := one.Evaluate(run)
	byTwo, _ := two.Evaluate(run)
	_, byClassic := classicLaws.Evaluate(run)
	if byOne != 1 || byTwo != 2 || byClassic || one == two {
		t.Errorf("got %d, %d and %v", byOne, byTwo, byClassic)
	}
}

func TestAnUnusableOperatorIsRefusedWithTheRemedy(t *testing.T) {
	first := func(a, _ int) (int, bool) { return a, true }
	unusable := []rules.Operator{{Sign: '*', Apply: first}, {Sign: '+', Apply: first}, {Apply: first}, {Sign: '&'}}
	for _, operator := range unusable {
		func() {
			defer func() {
				if !strings.Contains(fmt.Sprint(recover()), "; ") {
					t.Errorf("%q was not refused with a remedy", operator.Sign)
				}
			}()
			classicLaws.With(operator)
		}()
	}
}

func TestCanMakeTarget(t *testing.T) {
	for _, c := range []struct {
		target  int
		numbers []rules.Cell
		stage   rules.Stage
		want    bool
	}{
		{64, []rules.Cell{2, 4, 8}, rules.Stage{}, true},
		{25, []rules.Cell{2, 4, 8}, rules.Stage{MinusPercent: 30, TimesPercent: 30}, false},
		{25, []rules.Cell{2, 4, 8}, rules.Stage{DividePercent: 30}, true},
		{7, []rules.Cell{3, 5}, rules.Stage{}, false},
		{7, []rules.Cell{3, 5}, rules.Stage{MinusPercent: 1}, true},
		{999_999, []rules.Cell{3, 500_000}, rules.Stage{}, true},
		{10, []rules.Cell{3, 5}, rules.Stage{MinusPercent: 100}, false},
		{36, []rules.Cell{4, 6}, rules.Stage{TimesPercent: 100}, true},
		{48, []rules.Cell{4, 6}, rules.Stage{TimesPercent: 100}, false},
	} {
		config := rules.Config{Laws: rules.Laws{Target: c.target}, Stages: []rules.Stage{c.stage}}
		for _, number := range c.numbers {
			config.Numbers = append(config.Numbers, rules.Odds{Number: number, Weight: 1})
		}
		if config.CanMakeTarget() != c.want {
			t.Errorf("%+v: got %v", c, !c.want)
		}
	}
}
