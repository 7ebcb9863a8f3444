package sweep

import (
	"slices"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/classic"
)

// The sizes of a bag that a rules file fills.
const (
	minBag = 6
	maxBag = 1000
)

// keepClock returns the objection to a rules file that would give an untimed game a clock, or take
// the clock from a timed one.
func keepClock(stage rules.Stage) classic.Objection {
	return func(key string, read *rules.Config) lang.Phrase {
		switch {
		case key == "speed" && stage.Speed != 0 && read.Stages[0].Speed == 0:
			return lang.Phrasef("it is played against the clock")
		case key == "speed" && stage.Speed == 0 && read.Stages[0].Speed != 0:
			return lang.Phrasef("it has no clock")
		}
		return lang.Phrase{}
	}
}

// StartByRules is [Start] under the setup's rules file, whose left-out keys keep the values of
// [Config]. It passes over the keys that no game on this board can honour, and those that object names.
func StartByRules(w *engine.World, setup engine.Setup, stage rules.Stage, object classic.Objection) error {
	if setup.Text == "" || setup.Level > 0 { // a level's text is its variant's to read
		Start(w, Config(stage))
		return nil
	}
	objectToAny := func(key string, read *rules.Config) lang.Phrase {
		reason := objectOnThisBoard(key, read)
		if reason.IsZero() {
			return object(key, read)
		}
		return reason
	}
	config, err := classic.ParseRulesOver(Config(stage), []byte(setup.Text), objectToAny)
	if err != nil {
		return err
	}
	if len(config.Numbers) > maxBag {
		return lang.Errorf("this mode's bag holds at most %d numbers", maxBag)
	}
	config.Numbers = bagOf(config.Numbers)
	Start(w, config)
	return nil
}

func objectOnThisBoard(key string, read *rules.Config) lang.Phrase {
	switch {
	case key == "goal":
		return lang.Phrasef("it has no score to reach")
	case key == "stage" && len(read.Stages) > 1:
		return lang.Phrasef("it has only one stage")
	case key == "drop_points" && read.DropPoints > 0:
		return lang.Phrasef("a drop pays nothing in it")
	}
	return lang.Phrase{}
}

// bagOf turns shares into counts. It gives the smallest bag of minBag or more that holds them
// exactly. If that is over maxBag it rounds them, and keeps one of each number at least.
func bagOf(shares []rules.Odds) []rules.Odds {
	var divisor, total int
	for _, share := range shares {
		divisor = gcd(divisor, share.Weight)
		total += share.Weight
	}
	exact := total / divisor
	copies := (minBag + exact - 1) / exact
	spare := int64(maxBag - len(shares))
	bag := slices.Clone(shares)
	for i, share := range shares {
		if exact <= maxBag {
			bag[i].Weight = share.Weight / divisor * copies
		} else {
			bag[i].Weight = 1 + int(spare*int64(share.Weight)/int64(total))
		}
	}
	return bag
}

func gcd(a, b int) int {
	if b == 0 {
		return a
	}
	return gcd(b, a%b)
}
