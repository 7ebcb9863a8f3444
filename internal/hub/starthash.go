package hub

import (
	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
)

// startHash returns the "hash" of a match's start. A client of d924263 plays only if that equals the
// hash of its own session, which sums up every component as that release laid it out. This file spells
// out that layout for Versus before its first tick, so it must not change when the components do.
// For any other game it returns 0, and such a client says that the server runs another version.
func startHash(modeID string, session *engine.Session) uint64 {
	setup := session.Setup()
	if modeID != "versus" || len(setup.Twists) > 0 {
		return 0
	}
	config := engine.The(session.World(), systems.Rules)
	const increment = 0x9e3779b97f4a7c15 // of the world's generator, which has given one number, to seed the dealer's
	generator := setup.Seed + increment
	match := words{}.text("human").flag(setup.Options["scoring"] == "cascade").add(scramble(generator)).zeros(9)
	var sum uint64
	for name, value := range map[string]words{
		"Progress":    words{}.zeros(2),
		"Queue":       words{}.zeros(1),
		"Rules":       rulesWords(config),
		"Stage":       words{}.stage(config.Stages[0]),
		"Tally":       words{}.zeros(2),
		"Terms":       termsWords(config),
		"Well":        words{}.ints(0, 0, 0, 1, 0, 0, 0),
		"announced":   words{}.zeros(1),
		"bag":         words{}.zeros(1),
		"matchData":   match,
		"objective":   words{}.flag(true),
		"paymentData": words{}.zeros(3),
		"spawned":     words{}.text("spawned"),
		"streakData":  words{}.zeros(2),
	} {
		sum += words{}.text(name).add(value...).hash()
	}
	world := scramble(scramble(sum) + generator + 1)
	return words{world, world}.hash()
}

func rulesWords(config *rules.Config) words {
	w := words{}.ints(config.Columns, config.Rows, config.Target).flag(config.OverDies).flag(config.Sweeps)
	w = w.ints(int(config.Order), 0, config.VanishPoints, config.DropPoints)
	for _, odds := range config.Numbers {
		w = w.ints(int(odds.Number), odds.Weight)
	}
	w = w.ints(len(config.Numbers))
	for _, stage := range config.Stages {
		w = w.stage(stage)
	}
	return w.ints(len(config.Stages), 0)
}

func termsWords(config *rules.Config) words {
	if config.CanMakeTarget() {
		return words{}.zeros(4).flag(true)
	}
	warning := words{}.zeros(1).text("These numbers and operators can never make %d.").text("")
	return warning.text("int").ints(config.Target, 1).flag(true)
}

// words are a value's fields in order. A string or a slice is its elements, and then its length.
type words []uint64

func (w words) add(more ...uint64) words { return append(w, more...) }

func (w words) zeros(count int) words { return w.add(make(words, count)...) }

func (w words) ints(values ...int) words {
	for _, value := range values {
		w = w.add(uint64(value))
	}
	return w
}

func (w words) flag(set bool) words {
	if set {
		return w.add(1)
	}
	return w.add(0)
}

func (w words) text(text string) words {
	for _, b := range []byte(text) {
		w = w.add(uint64(b))
	}
	return w.ints(len(text))
}

func (w words) stage(s rules.Stage) words {
	return w.ints(s.Goal, s.Speed, s.MinusPercent, s.TimesPercent, s.DividePercent)
}

func (w words) hash() uint64 {
	var hash uint64
	for _, word := range w {
		hash = scramble(hash + word + 1)
	}
	return hash
}

// scramble is the last step of SplitMix64.
func scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
