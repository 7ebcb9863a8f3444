package climb

import (
	"slices"
	"strings"

	"puyo64/rules"
	"puyo64/variants/sweep"
)

// sums is the arithmetic of a round: a target, and what it is made from.
type sums struct {
	target  int
	numbers []rules.Cell // dealt equally often
	signs   rules.Stage  // the shares of the operators
	// ease is how much good play scores with them, in percent of the usual. A round's goal is scaled
	// by it, so that it does not matter which sums a run is given.
	ease int
}

var (
	plus       = rules.Stage{}
	plusTimes  = rules.Stage{TimesPercent: 40}
	timesPlus  = rules.Stage{TimesPercent: 60}
	plusMinus  = rules.Stage{MinusPercent: 40}
	divideToo  = rules.Stage{DividePercent: 40, MinusPercent: 30}
	threeSigns = rules.Stage{TimesPercent: 50, MinusPercent: 15}
)

// slopes holds the sums of each stretch of three rounds. A run takes its own from each, in any order.
var slopes = [rounds / hazardInterval][]sums{
	{
		{10, []rules.Cell{2, 3, 5, 7}, plus, 110},
		{12, []rules.Cell{3, 4, 6, 9}, plus, 120},
		{14, []rules.Cell{3, 4, 7, 10}, plus, 110},
		{15, []rules.Cell{3, 5, 7, 10}, plus, 85},
		{16, []rules.Cell{3, 5, 8, 11}, plus, 110},
		{20, []rules.Cell{4, 6, 10, 14}, plus, 110},
	},
	{
		{12, []rules.Cell{2, 3, 4, 6}, plusTimes, 110},
		{18, []rules.Cell{2, 3, 6, 9}, plusTimes, 100},
		{20, []rules.Cell{2, 4, 5, 10}, plusTimes, 100},
		{9, []rules.Cell{2, 4, 5, 7, 11}, plusMinus, 100},
		{13, []rules.Cell{4, 5, 8, 9, 17}, plusMinus, 105},
		{25, []rules.Cell{5, 8, 10, 15, 17}, plus, 100},
	},
	{
		{24, []rules.Cell{2, 3, 4, 6, 12}, timesPlus, 90},
		{28, []rules.Cell{2, 4, 7, 14}, timesPlus, 110},
		{30, []rules.Cell{2, 3, 5, 6, 15}, timesPlus, 90},
		{36, []rules.Cell{2, 4, 6, 9, 18}, timesPlus, 100},
		{6, []rules.Cell{2, 3, 4, 12, 18}, divideToo, 95},
		{8, []rules.Cell{2, 4, 6, 16, 32}, divideToo, 85},
	},
	{
		{42, []rules.Cell{2, 3, 6, 7, 21}, threeSigns, 85},
		{48, []rules.Cell{2, 4, 6, 8, 24}, threeSigns, 85},
		{54, []rules.Cell{2, 3, 6, 9, 27}, threeSigns, 85},
		{56, []rules.Cell{2, 4, 7, 8, 28}, threeSigns, 90},
		{60, []rules.Cell{2, 5, 6, 12, 30}, threeSigns, 75},
	},
}

// summit is the sums of the last round.
var summit = sums{64, []rules.Cell{2, 4, 8, 16, 32}, timesPlus, 105}

// config returns the rules of a round with these sums.
func (s *sums) config() rules.Config {
	config := sweep.Config(s.signs)
	config.Target = s.target
	config.Order = rules.SchoolOrder
	config.Numbers = nil
	for _, number := range s.numbers {
		config.Numbers = append(config.Numbers, rules.Odds{Number: number, Weight: 2})
	}
	return config
}

// spell lists the numbers and then the operators, as in "2 3 4 6 + ×".
func (s *sums) spell() string {
	config := s.config()
	var words []string
	for _, number := range s.numbers {
		words = append(words, number.String())
	}
	for _, operator := range config.Operators() {
		isDealt := func(share rules.Share) bool { return share.Operator == operator.Cell() }
		if slices.ContainsFunc(config.Shares(s.signs), isDealt) {
			words = append(words, operator.String())
		}
	}
	return strings.Join(words, " ")
}
