package task

import (
	"regexp"
	"strconv"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
	"puyo64/textfile"
)

func uncommented(text string) string {
	text, _, _ = strings.Cut(text, "#")
	return strings.TrimSpace(text)
}

// spacedPair is a pair that was typed as "4 +".
var spacedPair = regexp.MustCompile(`(\d) ([-+−–—xX×/÷])`)

// ParsePairs reads a queue, such as "2+ 4-".
func ParsePairs(text string) (pairs []rules.Pair, err error) {
	separates := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	for word := range strings.FieldsFuncSeq(spacedPair.ReplaceAllString(textfile.Plain(text), "$1$2"), separates) {
		pair, err := anyTarget.ParsePair(word)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	if len(pairs) == 0 || len(pairs) > MaxPairs {
		return nil, lang.Errorf(`a puzzle has 1 to %d pairs, as in "pairs: 2+ 4-", not %d`, MaxPairs, len(pairs))
	}
	return pairs, nil
}

func parsePar(text string) (int, error) {
	par, err := strconv.Atoi(text)
	if err != nil || par < 1 {
		return 0, lang.Errorf("par is a number of pairs, not %.20q", text)
	}
	return par, nil
}

func parseOrder(text string) (rules.Order, error) {
	order, ok := rules.OrderNamed(plainWords(text))
	if !ok {
		return 0, lang.Errorf(`arithmetic is "classic" or "school", not %.20q`, text)
	}
	return order, nil
}

func parseYesOrNo(text string) (bool, error) {
	switch plainWords(text) {
	case "yes", "true", "on":
		return true, nil
	case "no", "false", "off":
		return false, nil
	}
	return false, lang.Errorf(`write "yes" or "no", not %.20q`, text)
}
