package task

import (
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

const digits = "0123456789"

// ParsePairs reads a queue, such as "2+ 4-".
func ParsePairs(text string) (pairs []rules.Pair, err error) {
	separates := func(r rune) bool { return strings.ContainsRune(" ,;", r) }
	words := strings.FieldsFunc(textfile.Plain(text), separates)
	for i := 0; i < len(words); i++ {
		word := words[i]
		if strings.Trim(word, digits) == "" && i+1 < len(words) && !strings.ContainsAny(words[i+1], digits) {
			i++
			word += words[i] // It was typed as "4 +".
		}
		pair, err := anyTarget.ParsePair(word)
		if err != nil {
			return nil, err
		}
		pairs = append(pairs, pair)
	}
	if len(pairs) == 0 || len(pairs) > maxPairs {
		return nil, lang.Errorf(`a puzzle has 1 to %d pairs, as in "pairs: 2+ 4-", not %d`, maxPairs, len(pairs))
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

func parseHidden(text string) (bool, error) {
	switch plainWords(text) {
	case "hidden":
		return true, nil
	case "shown":
		return false, nil
	}
	return false, lang.Errorf(`results are "hidden" or "shown", not %.20q`, text)
}
