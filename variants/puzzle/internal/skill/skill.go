// Package skill lists what a puzzle can practise, and the facts of each skill.
package skill

import (
	"fmt"
	"slices"
	"strings"

	"puyo64/lang"
	"puyo64/rules"
)

// Kind is the sort of question that a skill asks.
type Kind uint8

// The kinds of skill.
const (
	Recall   Kind = iota // one fact
	Order                // a product and a sum together, where it matters which is worked out first
	Planning             // the 64 game's own puzzles, which have no facts
)

// Skill is something to practise. Its facts are the cells of a grid.
type Skill struct {
	ID       string
	Name     lang.Phrase
	Summary  lang.Phrase
	Emblem   []rules.Cell // a few blocks that stand for it in a menu
	Legend   lang.Phrase  // how to read its grid, if that is not a plain table
	Kind     Kind
	Topic    string     // skills with the same topic share what a pupil knows of their facts
	Operator rules.Cell // of its facts
	// Rows are the numbers that a pair may bear. Columns are factors, sums or what is taken away: see [Skill.At].
	Rows, Columns []int
	// Whole is the result that the skill is named after, such as 10 for the bonds to 10, or 0.
	Whole int

	facts []Fact
}

// At returns the fact in a row and a column, or false if that cell of the grid is empty.
func (s *Skill) At(row, column int) (Fact, bool) {
	fact := NewFact(row, s.Operator, column)
	switch s.Operator {
	case rules.Plus:
		fact = NewFact(row, rules.Plus, column-row)
	case rules.Divide:
		fact = NewFact(row*column, rules.Divide, row)
	}
	// No puzzle can ask for 49 ÷ 7 or 8 − 4, because a block that is the target would have vanished.
	askable := min(fact.Left, fact.Right, fact.Result()) > 0 && fact.Result() != fact.Right
	return fact, askable && fact.Result() > 1
}

// Has reports whether a fact is one of the skill's.
func (s *Skill) Has(fact Fact) bool { return slices.Contains(s.facts, fact) }

// Facts lists each of the skill's facts once. The list must not be changed.
func (s *Skill) Facts() []Fact { return s.facts }

// All is the skills, in the order of a menu.
var All = list()

// Find returns the skill with an ID, in any letter case.
func Find(id string) (*Skill, error) {
	for _, s := range All {
		if strings.EqualFold(s.ID, id) {
			return s, nil
		}
	}
	return nil, lang.Errorf("there is no skill %.20q: choose bonds-10, bonds-20, bonds-100, differences, "+
		"times-2 to times-12, times, division, order or planning", id)
}

var factors = span(2, 12, 1)

// The skills that other packages name.
var (
	Times = &Skill{
		ID: "times", Name: lang.Phrasef("All tables"), Summary: lang.Phrasef("From 2 × 2 to 12 × 12."),
		Topic: "times", Operator: rules.Times, Rows: factors, Columns: factors,
		Emblem: []rules.Cell{6, rules.Times, 9},
	}
	Division = &Skill{
		ID: "division", Name: lang.Phrasef("Division"), Summary: lang.Phrasef("The tables, backward."),
		Topic: "division", Operator: rules.Divide, Rows: factors, Columns: factors,
		Emblem: []rules.Cell{24, rules.Divide, 6}, Legend: lang.Phrasef("cell ÷ row = column"),
	}
	Plans = &Skill{
		ID: "planning", Name: lang.Phrasef("Planning"), Kind: Planning, Topic: "planning",
		Summary: lang.Phrasef("Fresh ways to make 64, and those that you missed in your reviewed games."),
		Emblem:  []rules.Cell{64},
	}
)

func list() []*Skill {
	all := []*Skill{
		bonds(10, span(1, 6, 1), span(3, 10, 1), lang.Phrasef("Two numbers that make 10, or a little less.")),
		bonds(20, span(1, 10, 1), span(11, 20, 1), lang.Phrasef("Two numbers that make 11 to 20.")),
		bonds(100, span(5, 50, 5), span(55, 100, 5), lang.Phrasef("Fives and tens that make 100, or less.")),
		{
			ID: "differences", Name: lang.Phrasef("Taking away"), Summary: lang.Phrasef("Differences within 20."),
			Topic: "differences", Operator: rules.Minus, Rows: span(9, 20, 1), Columns: span(1, 9, 1),
			Emblem: []rules.Cell{15, rules.Minus, 7}, Legend: lang.Phrasef("row − column = cell"),
		},
	}
	for _, table := range factors {
		all = append(all, &Skill{
			ID: fmt.Sprintf("times-%d", table), Name: lang.Phrasef("Times %d", table),
			Summary: lang.Phrasef("The %[1]d times table, from %[1]d × 2 to %[1]d × 12.", table),
			Topic:   "times", Operator: rules.Times, Rows: []int{table}, Columns: factors,
			Emblem: []rules.Cell{rules.Cell(table), rules.Times},
		})
	}
	all = append(all, Times, Division, &Skill{
		ID: "order", Name: lang.Phrasef("Which first?"), Summary: lang.Phrasef("Is 2 + 3 × 4 twenty, or fourteen?"),
		Kind: Order, Topic: "order", Operator: rules.Times, Rows: span(2, 5, 1), Columns: span(2, 9, 1),
		Emblem: []rules.Cell{rules.Plus, 3, rules.Times},
	}, Plans)
	for _, s := range all {
		s.indexFacts()
	}
	return all
}

func bonds(whole int, rows, sums []int, summary lang.Phrase) *Skill {
	id := fmt.Sprintf("bonds-%d", whole)
	return &Skill{
		ID: id, Name: lang.Phrasef("Bonds to %d", whole), Summary: summary,
		Topic: id, Operator: rules.Plus, Rows: rows, Columns: sums, Whole: whole,
		Emblem: []rules.Cell{rules.Cell(whole * 7 / 10), rules.Plus, rules.Cell(whole * 3 / 10)},
		Legend: lang.Phrasef("row + cell = column"),
	}
}

func (s *Skill) indexFacts() {
	for _, row := range s.Rows {
		for _, column := range s.Columns {
			fact, ok := s.At(row, column)
			if ok && !s.Has(fact) {
				s.facts = append(s.facts, fact)
			}
		}
	}
}

func span(first, last, step int) (numbers []int) {
	for n := first; n <= last; n += step {
		numbers = append(numbers, n)
	}
	return numbers
}
