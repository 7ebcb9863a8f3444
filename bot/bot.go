// Package bot plays the game of numbers and operators, seeing only what a player sees.
//
// A [Bot] chooses a [Placement] for a [Situation]. [Greedy], [Preview] and [Strong] differ only in
// how far they search: on flat boards where the laws say everything, and otherwise through the real
// systems. [Bot.Pilot] plays a real game with ordinary actions.
//
// What they play for is an [Evaluation]. A mode gives all its bots one with [PlayFor], a plugin
// adjusts it with [Aim], and [Bot.With] gives one bot another.
package bot

import "puyo64/engine"

// Bot chooses where the pair in play goes. It changes nothing in the situation.
type Bot func(*Situation) Placement

// Random returns a bot that takes any placement it can reach.
func Random(seed uint64) Bot {
	random := engine.NewRand(^seed) // not the stream that deals a game with the same seed
	return func(s *Situation) Placement {
		choices := s.Reachable()
		return choices[random.Intn(len(choices))]
	}
}

// Greedy looks only at the pair in play.
func Greedy(s *Situation) Placement { return choose(s, 1, nil) }

// Preview looks at the pair in play and the next.
func Preview(s *Situation) Placement { return choose(s, 2, nil) }

// Strong looks at every preview, and then at the odds of the pair after them.
func Strong(s *Situation) Placement { return choose(s, len(s.Pairs), s.odds) }

// Slipping returns a bot that puts a share of its pairs just anywhere, and the rest as b does.
func (b Bot) Slipping(percent int, seed uint64) Bot {
	dice := engine.NewRand(seed)
	anywhere := Random(dice.Uint64())
	return func(s *Situation) Placement {
		roll := dice.Intn(100)
		if roll < percent {
			return anywhere(s)
		}
		return b(s)
	}
}
