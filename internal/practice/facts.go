package practice

import (
	"cmp"
	"slices"

	"puyo64/engine"
)

// State is how well a fact is known.
type State uint8

// The states.
const (
	Unmet State = iota
	Shaky       // it has been missed, and not yet been right twice running
	Known
)

// Standing is a pupil's history with one fact. Its zero value is that of an unmet fact.
type Standing struct {
	Rights, Misses int
	Streak         int // the latest tries that went alike: above 0 if they were right, and below if not
	Since          int // tries at the topic's other facts, since the last at this one
}

// State returns how well the fact is known.
func (s Standing) State() State {
	switch {
	case s.Streak == 0:
		return Unmet
	case s.Misses > 0 && s.Streak < 2:
		return Shaky
	}
	return Known
}

// Standings returns the standing of each fact of a topic that the pupil has met.
func (l Log) Standings(topic string) map[string]Standing {
	standings := map[string]Standing{}
	tries := l.where(func(try Try) bool { return try.Topic == topic })
	for i, try := range tries {
		s := standings[try.Fact]
		if try.Outcome == Right {
			s.Rights++
			s.Streak = max(s.Streak, 0) + 1
		} else {
			s.Misses++
			s.Streak = min(s.Streak, 0) - 1
		}
		s.Since = len(tries) - 1 - i
		standings[try.Fact] = s
	}
	return standings
}

// FactsOf lists each of a skill's facts once.
func FactsOf(skill engine.Skill) (facts []engine.Fact) {
	listed := map[string]bool{"": true} // an empty cell is no fact
	for _, row := range skill.Facts {
		for _, fact := range row {
			if !listed[fact.Sum] {
				listed[fact.Sum] = true
				facts = append(facts, fact)
			}
		}
	}
	return facts
}

// trouble ranks a fact by the misses in its streak. One that has been missed every time, and more than once, outranks
// all that have ever been right.
func (s Standing) trouble() int {
	if s.Rights == 0 && s.Misses > 1 {
		return triesKept + s.Misses
	}
	return -s.Streak
}

// Facts returns those of a skill's facts that are in a state, the most troublesome first.
func (l Log) Facts(skill engine.Skill, state State) []engine.Fact {
	standings := l.Standings(skill.Topic)
	facts := slices.DeleteFunc(FactsOf(skill), func(fact engine.Fact) bool { return standings[fact.Sum].State() != state })
	slices.SortStableFunc(facts, func(a, b engine.Fact) int {
		first, second := standings[a.Sum], standings[b.Sum]
		return cmp.Or(second.trouble()-first.trouble(), second.Misses-first.Misses)
	})
	return facts
}
