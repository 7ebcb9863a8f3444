// Package generate invents proven puzzles on a skill.
//
// For a skill of arithmetic it draws a board and pairs without any target, and plays every line on them. That yields
// several results which would each make a fair question, and no line makes two of them. Only then is one of those
// results picked as the target, at random. So nothing on the board can betray the answer: every wrong choice was just
// as likely to have been the right one.
package generate

import (
	"slices"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
)

// MaxPairs is the highest par that can be asked for.
const MaxPairs = engine.MaxQuestionPairs

// The number of results that a board offers. With fewer than three, guessing would pay.
const (
	fewestChoices = 3
	mostChoices   = task.Columns
)

// patience is how many boards are drawn in search of a wanted fact before any fact will do, by the number of pairs.
// Each further pair makes a board eight times as dear.
var patience = [MaxPairs + 1]int{1: 1000, 2: 300, 3: 60, 4: 20}

// Request is the kind of puzzle to make.
type Request struct {
	Skill  *skill.Skill
	Pairs  int  // the par, from 1 to [MaxPairs]
	Gentle bool // a puzzle of one pair offers only three choices
	// Fact is the fact to ask for, if it is not zero. A puzzle of one pair always can; a longer one may ask another.
	Fact skill.Fact
	// Avoid lists facts that should not be asked for if there is any other.
	Avoid []skill.Fact
}

// Puzzle returns a puzzle without a name, whose queue is as long as its par. It asks keepGoing before each board that it
// draws, and returns false only if that says no.
func Puzzle(r Request, random *engine.Rand, keepGoing func() bool) (task.Task, bool) {
	if r.Skill.Kind == skill.Planning {
		usual := task.Task{Goal: makeOne, Board: rules.NewBoard(task.Usual), Skill: r.Skill}
		return Like(&usual, r.Pairs, random, keepGoing)
	}
	if !r.Skill.Has(r.Fact) {
		r.Fact = skill.Fact{}
	}
	for boards := 0; keepGoing(); boards++ {
		if boards == patience[r.Pairs] {
			r.Fact, r.Avoid = skill.Fact{}, nil
		}
		d := drawer{Request: r, random: random}
		puzzle, choices := d.draw()
		questions := survey(&puzzle, r.Skill)
		if len(questions) < choices {
			continue
		}
		questions = slices.DeleteFunc(questions, func(q question) bool { return !r.wants(q.fact) })
		if len(questions) > 0 {
			return pick(random, questions).askOn(puzzle, r.Skill), true
		}
	}
	return task.Task{}, false
}

func (r Request) wants(fact skill.Fact) bool {
	if !r.Fact.IsZero() {
		return fact == r.Fact
	}
	return !slices.Contains(r.Avoid, fact)
}

func pick[T any](random *engine.Rand, items []T) T { return items[random.Intn(len(items))] }
