package generate

import (
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

// drawer draws a board and its pairs at random. They have no target yet, and may ask nothing.
type drawer struct {
	Request
	random *engine.Rand
}

// draw also returns how many questions the board must offer, if it is to be kept.
func (d drawer) draw() (puzzle task.Task, choices int) {
	hand := d.hand()
	switch {
	case d.Skill.Kind == skill.Order:
		return d.order(hand), fewestChoices
	case d.Pairs > 1:
		return d.chain(hand), fewestChoices
	case d.Skill.Operator == divide:
		return d.fill(stairs, d.partners(hand, fewestChoices), d.pair(hand)), fewestChoices
	}
	choices = d.stackCount()
	return d.stacks(hand, choices), choices
}

// hand returns the number on the pair that asks the question.
func (d drawer) hand() int {
	rows := slices.Clone(d.Skill.Rows)
	if !d.Fact.IsZero() {
		rows = slices.DeleteFunc(rows, func(row int) bool { return !slices.Contains(d.factsOf(row), d.Fact) })
	}
	return pick(d.random, rows)
}

func (d drawer) pair(hand int) rules.Pair {
	return rules.Pair{Number: rules.Cell(hand), Operator: d.Skill.Operator}
}

func (d drawer) factsOf(hand int) (facts []skill.Fact) {
	for _, column := range d.Skill.Columns {
		fact, ok := d.Skill.At(hand, column)
		if ok {
			facts = append(facts, fact)
		}
	}
	return facts
}

// partners returns up to so many numbers, in a random order, that each make a fact with the hand. None of them is the
// result of another's fact. They include the wanted fact's and, nearly always, the one that makes the skill's whole.
func (d drawer) partners(hand, count int) (numbers []int) {
	facts := d.factsOf(hand)
	engine.Shuffle(d.random, facts)
	moveToFront(facts, func(fact skill.Fact) bool { return !slices.Contains(d.Avoid, fact) })
	const onceIn = 8 // a board does without the whole, since 8 + 1 cannot be asked beside the 9 of 9 + 1
	if d.random.Intn(onceIn) > 0 {
		moveToFront(facts, func(fact skill.Fact) bool { return fact.Result() == d.Skill.Whole })
	}
	moveToFront(facts, func(fact skill.Fact) bool { return fact == d.Fact })
	var results []int
	for _, fact := range facts {
		clashes := slices.Contains(numbers, fact.Result()) || slices.Contains(results, fact.Other(hand))
		if len(numbers) < count && !clashes {
			numbers = append(numbers, fact.Other(hand))
			results = append(results, fact.Result())
		}
	}
	engine.Shuffle(d.random, numbers)
	return numbers
}

func moveToFront(facts []skill.Fact, matches func(skill.Fact) bool) {
	i := slices.IndexFunc(facts, matches)
	if i > 0 {
		found := facts[i]
		copy(facts[1:], facts[:i])
		facts[0] = found
	}
}

func (d drawer) stackCount() int {
	switch {
	case d.Gentle:
		return fewestChoices
	case d.Skill.Operator == times:
		return mostChoices
	}
	return mostChoices - 1 // small sums and differences have too few partners for five
}

// stacks is a row of numbers that each bear the operator. Stones level the other columns, so that the pair's own
// operator completes no row.
func (d drawer) stacks(hand, count int) task.Task {
	var s shape
	for column := range s {
		s[column] = []rules.Cell{stone, stone}
		if column < count {
			s[column] = []rules.Cell{number, sign}
		}
	}
	engine.Shuffle(d.random, s[:])
	return d.fill(s, d.partners(hand, count), d.pair(hand))
}

// chain is a puzzle of several pairs. The first asks the question, and the others add to its result or take from it.
func (d drawer) chain(hand int) task.Task {
	s := pick(d.random, chainShapes)
	if d.Skill.Operator == divide {
		s = pick(d.random, dividingChainShapes)
	}
	first := rules.Pair{Number: rules.Cell(hand), Operator: d.plusOrMinus()}
	return d.fill(s, d.partners(hand, s.numbers()), d.queue(first)...)
}

// queue follows a pair with a small one, and then with tens, which keep a long sum easy to hold in mind.
func (d drawer) queue(first rules.Pair) []rules.Pair {
	pairs := []rules.Pair{first}
	isInFives := d.Skill.Columns[1]-d.Skill.Columns[0] > 1
	amount := 1 + d.random.Intn(9)
	for len(pairs) < d.Pairs {
		pairs = append(pairs, rules.Pair{Number: rules.Cell(amount), Operator: d.plusOrMinus()})
		amount = 10 * (1 + d.random.Intn(3))
		if isInFives { // tens would lead from one of the board's results to another
			amount = 1 + d.random.Intn(4)
		}
	}
	return pairs
}

// plusOrMinus never gives minus to a pupil who is still learning to add.
func (d drawer) plusOrMinus() rules.Cell {
	if d.Skill.Operator != plus && d.random.Intn(3) == 0 {
		return rules.Minus
	}
	return plus
}

func (d drawer) order(hand int) task.Task {
	if d.Pairs == 1 {
		chosen := pick(d.random, orderShapes)
		return d.fill(chosen.shape, nil, rules.Pair{Number: rules.Cell(hand), Operator: chosen.operator})
	}
	var s shape
	for column, cell := range pick(d.random, orderRows) {
		if cell == plus {
			cell = d.plusOrMinus()
		}
		if cell != rules.Empty {
			s[column] = []rules.Cell{cell}
		}
		if cell == number && d.random.Intn(4) > 0 {
			s[column] = append(s[column], d.plusOrMinus())
		}
	}
	asking := rules.Pair{Number: rules.Cell(hand), Operator: pick(d.random, []rules.Cell{plus, times})}
	pairs := d.queue(asking)
	engine.Shuffle(d.random, pairs[:2])
	return d.fill(s, nil, pairs...)
}

// fill gives a shape these numbers in turn, and then numbers from the skill's columns.
func (d drawer) fill(s shape, numbers []int, pairs ...rules.Pair) task.Task {
	board := rules.NewBoard(task.Aimless)
	for column, cells := range s {
		for _, cell := range cells {
			switch {
			case cell == sign:
				cell = d.Skill.Operator
			case cell == number && len(numbers) > 0:
				cell, numbers = rules.Cell(numbers[0]), numbers[1:]
			case cell == number:
				cell = rules.Cell(pick(d.random, d.Skill.Columns))
			}
			task.Stack(&board, column, cell)
		}
	}
	return task.Task{Board: board, Pairs: pairs}
}
