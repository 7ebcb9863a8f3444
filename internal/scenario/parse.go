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
	maxCount  = 1_000_000_000_000_000 // for the score and the count of targets
)

type scenario struct {
	config                 rules.Config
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

var actions = []engine.Action{
	engine.Left, engine.Right, engine.Flip, engine.Down, engine.Drop, engine.None, engine.Continue,
}

func parse(line string, config rules.Config) (scenario, error) {
	var fields map[string]json.RawMessage
	err := json.Unmarshal([]byte(line), &fields)
	if errors.As(err, new(*json.SyntaxError)) {
		return scenario{}, fmt.Errorf("not a JSON object: %w", err)
	}
	if fields == nil {
		return scenario{}, errors.New("not a JSON object")
	}
	s := scenario{config: config, stage: 1, board: rules.NewBoard(config.Laws)}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		err = s.read(strings.ToLower(key), fields[key])
		if err != nil {
			return scenario{}, fmt.Errorf("%.30q: %w", key, err)
		}
	}
	return s, nil
}

func (s *scenario) read(key string, value json.RawMessage) (err error) {
	switch key {
	case "name", "expect": // for people and tests
	case "stage":
		err = readInt(value, &s.stage, 1, int64(len(s.config.Stages)))
	case "score":
		err = readInt(value, &s.score, 0, maxCount)
	case "vanished":
		err = readInt(value, &s.vanished, 0, maxCount)
	case "board":
		s.board, err = s.readBoard(value)
	case "pairs":
		s.pairs, err = readWords(value, s.parseDeal)
	case "input":
		s.input, err = readWords(value, parseWord)
	case "twists", "with":
		err = errors.New("a scenario plays Classic, which takes no twists: use simulate --with")
	default:
		err = errors.New("unknown key: use stage, score, vanished, board, pairs or input")
	}
	return err
}

func readInt(value json.RawMessage, into *int, low, high int64) error {
	err := json.Unmarshal(value, into)
	if err != nil || int64(*into) < low || int64(*into) > high {
		return fmt.Errorf("must be a whole number from %d to %d, not %.30s", low, high, value)
	}
	return nil
}

func (s *scenario) readBoard(value json.RawMessage) (rules.Board, error) {
	var rows []string
	err := json.Unmarshal(value, &rows)
	if err != nil {
		return rules.Board{}, errors.New("must be a list of strings, one for each row")
	}
	return s.config.ParseBoard(rows)
}

func readWords[T any](value json.RawMessage, parse func(string) (T, error)) ([]T, error) {
	var text string
	err := json.Unmarshal(value, &text)
	if err != nil {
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

func (s *scenario) parseDeal(text string) (components.Deal, error) {
	blocks, place, _ := strings.Cut(text, "@")
	pair, err := s.config.ParsePair(blocks)
	if err != nil {
		return components.Deal{}, err
	}
	last := s.config.Columns - 2
	column, err := strconv.ParseUint(place, 10, 8)
	if err != nil || int(column) > last {
		return components.Deal{}, fmt.Errorf("%.30q does not fit: end it with @ and a column from 0 to %d", text, last)
	}
	return systems.DealOf(pair, int(column)), nil
}

func parseWord(text string) (word, error) {
	name, count, repeated := strings.Cut(text, ":")
	i := slices.IndexFunc(actions, func(a engine.Action) bool { return strings.EqualFold(a.String(), name) })
	if i < 0 {
		return word{}, fmt.Errorf("unknown word %.30q: use one of %v", name, actions)
	}
	if !repeated {
		return word{action: actions[i], times: 1}, nil
	}
	times, err := strconv.ParseUint(count, 10, 32)
	if err != nil || times < 1 || times > maxRepeat {
		return word{}, fmt.Errorf("%.30q: the count must be from 1 to %d", text, maxRepeat)
	}
	return word{action: actions[i], times: int(times)}, nil
}

// checkClassic refuses the operators that Classic does not have.
func (s *scenario) checkClassic() error {
	var cells []rules.Cell
	for _, deal := range s.pairs {
		cells = append(cells, systems.PairIn(deal).Operator)
	}
	for row := range s.config.Rows {
		for column := range s.config.Columns {
			cells = append(cells, s.board.At(column, row))
		}
	}
	if slices.Contains(cells, rules.Times) || slices.Contains(cells, rules.Divide) {
		return errors.New("x and / are not in Classic: give a rules file with --rules")
	}
	return nil
}
