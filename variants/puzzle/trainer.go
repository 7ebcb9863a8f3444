package puzzle

import (
	"context"
	"slices"
	"strings"
	"sync"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle/internal/editor"
	"puyo64/variants/puzzle/internal/generate"
	"puyo64/variants/puzzle/internal/sheet"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

// Trainer returns what makes puzzles to order, for [Practice] and for a class.
func Trainer() engine.Trainer { return trainer{} }

type trainer struct{}

func (trainer) Skills() []engine.Skill { return skills() }

var skills = sync.OnceValue(func() (all []engine.Skill) {
	for _, s := range skill.All {
		all = append(all, engine.Skill{
			ID: s.ID, Name: s.Name, Summary: s.Summary, Topic: s.Topic, Revisits: s.Kind == skill.Planning,
			ShowsResults: s.Kind == skill.Planning,
			Facts:        gridOf(s), Rows: s.Rows, Columns: s.Columns,
			Legend: s.Legend, Picture: emblemOf(s), Hue: hues[s.Operator],
		})
	}
	return all
})

// hues tell the skills apart by their operators. Planning has none.
var hues = map[rules.Cell]view.Hue{
	rules.Plus: view.Green, rules.Minus: view.Pink, rules.Times: view.Blue, rules.Divide: view.Cyan, rules.Empty: view.Gold,
}

func emblemOf(s *skill.Skill) view.Picture {
	picture := view.Picture{Columns: len(s.Emblem), Rows: 1}
	for i, cell := range s.Emblem {
		picture.Tiles = append(picture.Tiles, classic.Tile(task.Usual, cell, view.Cell(i, 0)))
	}
	disguise(picture.Tiles)
	return picture
}

func gridOf(s *skill.Skill) (grid [][]engine.Fact) {
	for _, row := range s.Rows {
		cells := make([]engine.Fact, len(s.Columns))
		for i, column := range s.Columns {
			fact, ok := s.At(row, column)
			if ok {
				cells[i] = engine.Fact{Sum: fact.String(), Result: fact.Result(), Hardness: fact.Hardness()}
				cells[i].Cell = fact.Left + fact.Right + fact.Result() - row - column
			}
		}
		grid = append(grid, cells)
	}
	return grid
}

func (trainer) Ask(wanted engine.Question, seed uint64, keepGoing func() bool) (level string, ok bool) {
	s, err := skill.Find(wanted.Skill)
	if err != nil || wanted.Pairs < 1 || wanted.Pairs > generate.MaxPairs {
		return "", false
	}
	request := generate.Request{Skill: s, Pairs: wanted.Pairs, Gentle: wanted.Gentle}
	request.Fact, _ = skill.ParseFact(wanted.Fact) // without one, any will do
	random := engine.NewRand(seed)
	puzzle, ok := generate.Puzzle(request, &random, keepGoing)
	if !ok {
		return "", false
	}
	return puzzle.String(), true
}

func (trainer) QuestionOf(level string) (q engine.Question) {
	puzzle, err := task.ParseOne(level)
	if err != nil {
		return q
	}
	q.Pairs = puzzle.Par
	if puzzle.Skill != nil {
		q.Skill = puzzle.Skill.ID
	}
	if !puzzle.Fact.IsZero() {
		q.Fact = puzzle.Fact.String()
	}
	return q
}

func (trainer) Set(order engine.SetOrder, keepGoing func() bool) (string, error) {
	chosen, err := checkOrder(order)
	if err != nil {
		return "", err
	}
	puzzles, ok := generate.Set(chosen, order.Count, order.Pairs, order.Seed, keepGoing)
	if !ok {
		return "", context.Canceled
	}
	var texts []string
	for _, puzzle := range puzzles {
		puzzle.Hidden = puzzle.Hidden && !order.ShowsResults
		texts = append(texts, puzzle.String())
	}
	return strings.Join(texts, "\n"), nil
}

func checkOrder(order engine.SetOrder) (chosen []*skill.Skill, err error) {
	for _, id := range order.Skills {
		s, err := skill.Find(strings.TrimSpace(id))
		if err != nil {
			return nil, err
		}
		if !slices.Contains(chosen, s) {
			chosen = append(chosen, s)
		}
	}
	switch {
	case len(chosen) == 0:
		return nil, lang.Errorf("name a skill, such as times-7")
	case order.Count < 1 || order.Count > task.MaxPuzzles:
		return nil, lang.Errorf("a set has 1 to %d puzzles, not %d", task.MaxPuzzles, order.Count)
	case order.Pairs < 1 || order.Pairs > generate.MaxPairs:
		return nil, lang.Errorf("a generated puzzle has 1 to %d pairs, not %d", generate.MaxPairs, order.Pairs)
	}
	return chosen, nil
}

func (trainer) Sheet(title string, levels []engine.Level, l lang.Language, keepGoing func() bool) (string, error) {
	var puzzles []task.Task
	for _, level := range levels {
		if level.Err != nil {
			return "", level.Err
		}
		puzzle, err := task.ParseOne(level.Text)
		if err != nil {
			return "", err
		}
		if level.Translatable {
			puzzle.Name, puzzle.Guide = l.Translate(puzzle.Name), l.Translate(puzzle.Guide)
		}
		puzzles = append(puzzles, puzzle)
	}
	return sheet.Page(title, puzzles, l, keepGoing)
}

// Revisit makes a puzzle of a position in which the pairs on show could make the target, but not as soon after the
// move that was played.
func (trainer) Revisit(dealt *engine.World) func(*engine.World) (string, bool) {
	text, captureErr := editor.Editor{GoalIn: goalIn}.Capture(dealt)
	return func(landed *engine.World) (string, bool) {
		puzzle, err := task.ParseOne(text)
		played, hasLanded := bot.Landing(landed)
		if captureErr != nil || err != nil || !hasLanded {
			return "", false
		}
		shortest, err := puzzle.Shortest(generate.MaxPairs)
		if err != nil {
			return "", false
		}
		for solution := range puzzle.Solutions(len(shortest)) {
			if solution[0] == played {
				return "", false
			}
		}
		puzzle.Skill = skill.Plans
		puzzle.Par = len(shortest)
		puzzle.Pairs = puzzle.Pairs[:puzzle.Par]
		return puzzle.String(), true
	}
}
