package classic

import (
	"slices"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
)

// maxNumbersSummed is how many of the numbers that are dealt a summary names.
const maxNumbersSummed = 6

// summarise returns the function that sums up some rules for a player who has not read their file.
func summarise(config rules.Config) func(lang.Language) string {
	return func(language lang.Language) string {
		parts := []string{language.Say("make %d from %s with %s", config.Target, numbersOf(&config), signsOf(&config))}
		if config.Order == rules.SchoolOrder {
			parts = append(parts, language.Say("school order"))
		}
		parts = append(parts, language.Say("a well of %d by %d", config.Columns, config.Rows))
		return strings.Join(parts, " · ")
	}
}

func numbersOf(config *rules.Config) string {
	var numbers []string
	for _, odds := range config.Numbers {
		if len(numbers) == maxNumbersSummed {
			return strings.Join(numbers, ", ") + "…"
		}
		numbers = append(numbers, odds.Number.String())
	}
	return strings.Join(numbers, ", ")
}

func signsOf(config *rules.Config) string {
	var signs []string
	for _, stage := range config.Stages {
		for _, share := range config.Shares(stage) {
			operator, _ := config.Operator(share.Operator) // every operator that is dealt is in the laws
			signs = append(signs, operator.String())
		}
	}
	slices.Sort(signs)
	return strings.Join(slices.Compact(signs), " ")
}
