package scenario

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

const (
	maxRepeat = 1_000_000
	maxCount  = 1_000_000_000_000_000 // for the score and the count of 64s
)

type scenario struct {
	stage, score, vanished int
	board                  rules.Board
	pairs                  []components.Deal
	input                  []word
}

// word is an action, for so many ticks of control.
type word struct {
	action engine.Action
	times  int
}

var words = []engine.Action{engine.Left, engine.Right, engine.Flip, engine.Down, engine.Drop, engine.None, engine.Continue}

func parse(line string) (scenario, error) {
	var fields map[string]json.RawMessage
	if err := json.Unmarshal([]byte(line), &fields); errors.As(err, new(*json.SyntaxError)) {
		return scenario{}, fmt.Errorf("not a JSON object: %w", err)
	} else if fields == nil {
		return scenario{}, errors.New("not a JSON object")
	}
	config := rules.Classic()
	s := scenario{stage: 1, board: rules.NewBoard(config.Laws)}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if err := s.read(&config, strings.ToLower(key), fields[key]); err != nil {
			return scenario{}, fmt.Errorf("%.30q: %w", key, err)
		}
	}
	return s, nil
}

func (s *scenario) read(config *rules.Config, key string, value json.RawMessage) (err error) {
	switch key {
	case "name", "expect":
	case "stage":
		err = readInt(value, &s.stage, 1, int64(len(config.Stages)))
	case "score":
		err = readInt(value, &s.score, 0, maxCount)
	case "vanished":
		err = readInt(value, &s.vanished, 0, maxCount)
	case "board":
		var rows []string
		if json.Unmarshal(value, &rows) != nil {
			return errors.New("must be a list of strings, one for each row")
		}
		s.board, err = config.ParseBoard(rows)
	case "pairs":
		s.pairs, err = readWords(value, func(text string) (components.Deal, error) { return parseDeal(config.Laws, text) })
	case "input":
		s.input, err = readWords(value, parseWord)
	default:
		err = errors.New("unknown key: use stage, score, vanished, board, pairs or input")
	}
	return err
}

func readInt(value json.RawMessage, into *int, low, high int64) error {
	if json.Unmarshal(value, into) != nil || int64(*into) < low || int64(*into) > high {
		return fmt.Errorf("must be a whole number from %d to %d, not %.30s", low, high, value)
	}
	return nil
}

func readWords[T any](value json.RawMessage, parse func(string) (T, error)) ([]T, error) {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return nil, errors.New("must be a string of words with spaces between")
	}
	var all []T
	for field := range strings.FieldsSeq(text) {
		one, err := parse(field)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, nil
}

func parseDeal(laws rules.Laws, text string) (components.Deal, error) {
	blocks, place, _ := strings.Cut(text, "@")
	pair, err := laws.ParsePair(blocks)
	if err != nil {
		return components.Deal{}, err
	}
	column, err := strconv.ParseUint(place, 10, 8)
	if err != nil || int(column) > laws.Columns-2 {
		return components.Deal{}, fmt.Errorf("%.30q does not fit: end it with @ and a column from 0 to %d", text, laws.Columns-2)
	}
	return systems.DealOf(pair, int(column)), nil
}

func parseWord(text string) (word, error) {
	name, count, repeated := strings.Cut(text, ":")
	i := slices.IndexFunc(words, func(a engine.Action) bool { return strings.EqualFold(a.String(), name) })
	if i < 0 {
		return word{}, fmt.Errorf("unknown word %.30q: use one of %v", name, words)
	}
	if !repeated {
		return word{words[i], 1}, nil
	}
	times, err := strconv.ParseUint(count, 10, 32)
	if err != nil || times < 1 || times > maxRepeat {
		return word{}, fmt.Errorf("%.30q: the count must be from 1 to %d", text, maxRepeat)
	}
	return word{words[i], int(times)}, nil
}
