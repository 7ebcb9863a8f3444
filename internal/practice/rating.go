package practice

import "math"

// Ratings are Elo's, with a floor for guessing. A pupil whose rating is a puzzle's difficulty knows its answer half
// of the time, and a hundred points more make that e times as likely as not.
const (
	firstRating   = 500
	lowestRating  = 100
	highestRating = 1200
	scale         = 100
)

// A try moves a rating by its surprise times a step, which shrinks as the tries add up.
const (
	firstStep = 180
	leastStep = 40
	shrinkage = 0.08
	worstLoss = 75 // so that one early slip does not look like a disaster
)

// chance returns how likely a pupil is to solve a puzzle at the first try.
func chance(rating float64, difficulty, pairs int) float64 {
	guess := 0.1
	if pairs == 1 {
		guess = 0.25
	}
	return guess + (1-guess)/(1+math.Exp((float64(difficulty)-rating)/scale))
}

// Rating is how well a pupil does at a skill.
type Rating struct {
	History []int // the first rating, and then the one after each try
}

// Rating returns the pupil's rating at a skill.
func (l Log) Rating(skill string) Rating {
	rating := float64(firstRating)
	history := []int{firstRating}
	for _, try := range l.Tries {
		if try.Skill != skill {
			continue
		}
		surprise := -chance(rating, try.Difficulty, try.Pairs)
		if try.Outcome == Right {
			surprise++
		}
		step := max(firstStep/(1+shrinkage*float64(len(history)-1)), leastStep)
		rating += max(surprise*step, -worstLoss)
		rating = min(max(rating, lowestRating), highestRating)
		history = append(history, int(math.Round(rating)))
	}
	return Rating{History: history}
}

// Now returns the rating as it stands.
func (r Rating) Now() int { return r.History[r.Tries()] }

// Tries returns how many tries the rating rests on.
func (r Rating) Tries() int { return len(r.History) - 1 }

// Gain returns how much the rating has changed over so many of the latest tries.
func (r Rating) Gain(tries int) int { return r.Now() - r.History[max(r.Tries()-tries, 0)] }
