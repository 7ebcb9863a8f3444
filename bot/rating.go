package bot

import (
	"slices"

	"puyo64/engine"
)

// Rating is a plugin's hook that tells a computer player what it is worth, for a game that offers
// a choice of plugins. One without a rating counts as middling.
type Rating struct {
	// Gain is about how much it raises the score of good play, in percent. A hazard's is negative.
	Gain int
	// Suits lists the IDs of plugins with which it does more. It is enough that one of two names the other.
	Suits []string
}

// IsHook marks the type as an [engine.Hook].
func (Rating) IsHook() {}

const (
	middlingGain = 20
	suitingGain  = 6 // for each companion that a plugin suits
)

func ratingOf(p *engine.Plugin) Rating {
	for _, hook := range p.Hooks {
		rating, ok := hook.(Rating)
		if ok {
			return rating
		}
	}
	return Rating{Gain: middlingGain}
}

// Suit reports whether two plugins do more together, by their ratings.
func Suit(a, b *engine.Plugin) bool {
	return slices.Contains(ratingOf(a).Suits, b.ID) || slices.Contains(ratingOf(b).Suits, a.ID)
}

// Rate returns what a set of plugins is worth together, in the unit of [Rating].Gain.
func Rate(plugins []*engine.Plugin) int {
	worth := 0
	for i, p := range plugins {
		worth += ratingOf(p).Gain
		for _, other := range plugins[:i] {
			if Suit(p, other) {
				worth += suitingGain
			}
		}
	}
	return worth
}
