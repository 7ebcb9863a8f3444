package practice

import (
	"slices"

	"puyo64/engine"
)

// wantedShare is the share of first tries that should be right.
const wantedShare = 0.8

// rung is one kind of puzzle, with its difficulty for a fact of middling hardness.
type rung struct {
	pairs      int
	gentle     bool
	difficulty int
}

var ladder = []rung{{1, true, 380}, {1, false, 460}, {2, false, 600}, {3, false, 720}, {4, false, 840}}

// What a fact adds to a puzzle's difficulty: from the easiest to the hardest, and for each try of its streak.
const (
	hardnessRange = 160
	perStreak     = 50
)

// Choice is the question to ask next.
type Choice struct {
	engine.Question
	Topic      string
	Difficulty int
	Returns    bool   // its fact was missed before
	Revisits   bool   // it is a [Revisit]
	Level      string // the puzzle itself, once there is one
}

// Next chooses a question on one of some skills: a missed fact that is due, or else one that the pupil should get
// right about four times in five.
func (l Log) Next(skills []engine.Skill, random *engine.Rand) Choice {
	var tutors []tutor
	for _, skill := range skills {
		rating := float64(l.Rating(skill.ID).Now())
		tutors = append(tutors, tutor{log: l, skill: skill, rating: rating, standings: l.Standings(skill.Topic)})
	}
	engine.Shuffle(random, tutors)
	for _, t := range tutors {
		choice, ok := t.due()
		if ok {
			return choice
		}
	}
	return tutors[0].fresh(random)
}

// tutor chooses among the questions of one skill.
type tutor struct {
	log       Log
	skill     engine.Skill
	rating    float64
	standings map[string]Standing
}

func (t tutor) choice(r rung, fact engine.Fact) Choice {
	standing := t.standings[fact.Sum]
	difficulty := r.difficulty
	if fact.Sum != "" {
		difficulty += int(hardnessRange*(fact.Hardness-0.5)) - perStreak*min(max(standing.Streak, -2), 2)
	}
	return Choice{
		Question: engine.Question{Skill: t.skill.ID, Fact: fact.Sum, Pairs: r.pairs, Gentle: r.gentle},
		Topic:    t.skill.Topic, Difficulty: difficulty,
	}
}

// wait returns how many other puzzles go by before a shaky fact comes back. One that is missed again and again comes
// less often, so that it does not fill the sets.
func wait(s Standing) int {
	const soon, toConfirm, longest = 2, 10, 10
	if s.Streak > 0 {
		return toConfirm
	}
	return min(soon*-s.Streak, longest)
}

// due returns the shaky fact that has waited longest past its time, or a revisit.
func (t tutor) due() (Choice, bool) {
	if t.skill.Revisits {
		return t.dueRevisit()
	}
	shaky := t.log.Facts(t.skill, Shaky)
	overdue := func(fact engine.Fact) int { return t.standings[fact.Sum].Since - wait(t.standings[fact.Sum]) }
	shaky = slices.DeleteFunc(shaky, func(fact engine.Fact) bool {
		isStubborn := t.standings[fact.Sum].Misses > 1
		return overdue(fact) < 0 || isStubborn && t.hasMissedWithin(3)
	})
	if len(shaky) == 0 || t.hasMissedWithin(1) {
		return Choice{}, false
	}
	fact := slices.MaxFunc(shaky, func(a, b engine.Fact) int { return overdue(a) - overdue(b) })
	choice := t.choice(ladder[1], fact)
	if chance(t.rating, choice.Difficulty, 1) < wantedShare {
		choice = t.choice(ladder[0], fact)
	}
	choice.Returns = true
	return choice, true
}

// hasMissedWithin reports whether any of so many last tries was not right. Weak spots wait until the pupil has had
// some success again.
func (t tutor) hasMissedWithin(last int) bool {
	tries := t.log.Tries[max(len(t.log.Tries)-last, 0):]
	return slices.ContainsFunc(tries, func(try Try) bool { return try.Outcome != Right })
}

// dueRevisit returns the latest mistake that has not been put right, unless one of the last two puzzles was a revisit.
func (t tutor) dueRevisit() (Choice, bool) {
	const apart = 2
	for _, revisit := range t.log.Revisits {
		standing, met := t.standings[revisit.ID]
		if met && standing.Since < apart {
			return Choice{}, false
		}
	}
	for _, revisit := range slices.Backward(t.log.Revisits) {
		standing, met := t.standings[revisit.ID]
		if !met || standing.Streak < 0 && standing.Since >= 2*wait(standing) {
			question := engine.Question{Skill: t.skill.ID, Fact: revisit.ID}
			return Choice{Question: question, Topic: t.skill.Topic, Returns: met, Revisits: true, Level: revisit.Level}, true
		}
	}
	return Choice{}, false
}

// Asked returns the choice as it turned out, once its puzzle has been made.
func (c Choice) Asked(q engine.Question) Choice {
	if !c.Revisits {
		c.Fact = q.Fact
		return c
	}
	c.Pairs = min(max(q.Pairs, 1), engine.MaxQuestionPairs)
	c.Difficulty = ladder[c.Pairs].difficulty
	return c
}

// fresh draws a question. The nearer its chance is to the aim, the likelier it is to be drawn.
func (t tutor) fresh(random *engine.Rand) (chosen Choice) {
	const tolerance = 0.04
	aim, total := t.aim(), 0.0
	for _, fact := range t.candidates() {
		appeal := t.appeal(fact)
		for _, r := range ladder {
			choice := t.choice(r, fact)
			off := (chance(t.rating, choice.Difficulty, r.pairs) - aim) / tolerance
			weight := appeal / (1 + off*off*off*off)
			total += weight
			if uniform(random)*total <= weight {
				chosen = choice
			}
		}
	}
	return chosen
}

// candidates returns the facts to draw from. Now and then they are only the unmet ones, or a pupil who finds the skill
// hard would be kept to its easy facts for ever. A skill without facts has the zero Fact.
func (t tutor) candidates() []engine.Fact {
	const every = 6
	facts := FactsOf(t.skill)
	if len(facts) == 0 {
		return []engine.Fact{{}}
	}
	if len(t.log.Tries)%every > 0 {
		return facts
	}
	unmet := t.log.Facts(t.skill, Unmet)
	if len(unmet) == 0 {
		return facts
	}
	return unmet
}

func uniform(random *engine.Rand) float64 { return float64(random.Uint64()>>11) / (1 << 53) }

// aim leans against the latest results, so that a run of misses is followed by easier puzzles at once.
func (t tutor) aim() float64 {
	const window, lean = 20, 0.04
	tries := t.log.where(func(try Try) bool { return try.Skill == t.skill.ID })
	aim := wantedShare
	for _, try := range tries[max(len(tries)-window, 0):] {
		aim += lean * wantedShare
		if try.Outcome == Right {
			aim -= lean
		}
	}
	return min(max(aim, 0.68), 0.92)
}

// appeal favours unmet facts, and all but rules out those that were just asked or are waiting to come back.
func (t tutor) appeal(fact engine.Fact) float64 {
	const recent = 2
	standing := t.standings[fact.Sum]
	switch {
	case standing.State() == Unmet:
		return 4
	case standing.Since < recent || standing.Streak < 0:
		return 1e-6
	}
	return 1
}
