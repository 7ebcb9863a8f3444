package practice_test

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/variants/puzzle"
)

var full = flag.Bool("full", false, "simulate 100 pupils of each ability at every skill")

func skillNamed(id string) engine.Skill {
	skills := puzzle.Trainer().Skills()
	return skills[slices.IndexFunc(skills, func(s engine.Skill) bool { return s.ID == id })]
}

// pupil is a model that shares no constant with the ratings. It recalls each fact with a chance of its own, which
// grows a little with each meeting, carries out each further pair with another chance, and otherwise guesses.
type pupil struct {
	recall, carry float64 // the log odds of recalling a middling fact, and the chance of a further pair
	blindSpot     string  // a fact that it always misses

	random engine.Rand
	knack  map[string]float64 // what it adds to recall, by fact
	log    practice.Log
}

var abilities = map[string]pupil{
	"low":    {recall: 0, carry: 0.5},
	"middle": {recall: 1.7, carry: 0.75},
	"high":   {recall: 4, carry: 0.92},
}

func (p *pupil) uniform() float64 { return float64(p.random.Intn(1_000_000)) / 1_000_000 }

func (p *pupil) solves(q engine.Question) bool {
	odds := p.recall + 2 // planning has no facts, and has the ghost
	if q.Fact != "" {
		odds = p.recall + p.knack[q.Fact]
	}
	p.knack[q.Fact] += 0.2
	knows := math.Pow(p.carry, float64(q.Pairs-1)) / (1 + math.Exp(-odds))
	guess := math.Pow(0.2, float64(q.Pairs))
	if q.Gentle {
		guess = 1.0 / 3
	}
	return (q.Fact == "" || q.Fact != p.blindSpot) && p.uniform() < knows+(1-knows)*guess
}

// practise returns how many of so many puzzles were right.
func (p *pupil) practise(skill engine.Skill, puzzles int) (right int) {
	for range puzzles {
		choice := p.log.Next([]engine.Skill{skill}, &p.random)
		try := practice.Try{
			Skill: skill.ID, Topic: skill.Topic, Fact: choice.Fact, Pairs: choice.Pairs,
			Difficulty: choice.Difficulty, Outcome: practice.Missed,
		}
		if p.solves(choice.Question) {
			try.Outcome = practice.Right
			right++
		}
		p.log.Tries = append(p.log.Tries, try)
	}
	return right
}

func newPupil(ability string, skill engine.Skill, seed int) *pupil {
	p := abilities[ability]
	p.random = engine.NewRand(uint64(seed))
	p.knack = map[string]float64{}
	for _, fact := range practice.FactsOf(skill) {
		p.knack[fact.Sum] = 3*(0.5-fact.Hardness) + 2*p.uniform() - 1
	}
	return &p
}

func TestPupilsOfEachAbilitySettleAtAboutFourInFiveWithinThirtyPuzzles(t *testing.T) {
	const settling, measured = 30, 30
	pupils, ids := 20, []string{"bonds-10", "times-7", "planning"}
	if *full {
		pupils, ids = 100, nil
		for _, skill := range puzzle.Trainer().Skills() {
			ids = append(ids, skill.ID)
		}
	}
	for _, id := range ids {
		var ratings []int
		report := id
		for _, ability := range []string{"low", "middle", "high"} {
			right, rating := 0, 0
			for seed := range pupils {
				p := newPupil(ability, skillNamed(id), seed)
				p.practise(skillNamed(id), settling)
				right += p.practise(skillNamed(id), measured)
				rating += p.log.Rating(id).Now()
			}
			percent := 100 * right / (pupils * measured)
			ratings = append(ratings, rating/pupils)
			report += fmt.Sprintf("; %s %d%%, rated %d", ability, percent, rating/pupils)
			if percent < 70 || percent > 90 {
				t.Errorf("%s: pupils of %s ability get %d%% right", id, ability, percent)
			}
		}
		t.Log(report)
		if !slices.IsSorted(ratings) {
			t.Errorf("%s: the ratings are %v", id, ratings)
		}
	}
}

func TestAFactThatIsAlwaysMissedIsTheFirstOfTheShakyOnes(t *testing.T) {
	skill := skillNamed("times-7")
	for ability := range abilities {
		for seed := range 20 {
			p := newPupil(ability, skill, seed)
			p.blindSpot = "7 × 8"
			p.practise(skill, 60)
			shaky := p.log.Facts(skill, practice.Shaky)
			// A weak pupil may have other facts that have never been right, and those may come first.
			standings := p.log.Standings(skill.Topic)
			at := slices.IndexFunc(shaky, func(fact engine.Fact) bool { return fact.Sum == p.blindSpot })
			wasRight := func(fact engine.Fact) bool { return standings[fact.Sum].Rights > 0 }
			if at < 0 || at > 0 && ability != "low" || slices.ContainsFunc(shaky[:at], wasRight) {
				t.Errorf("%s pupil %d has %v: %+v", ability, seed, shaky, standings[p.blindSpot])
			}
		}
	}
}
