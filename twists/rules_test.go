package twists_test

import (
	"slices"
	"testing"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/twists"
	"puyo64/variants/zen"
)

// A case lays out a Zen well, drops pairs, and says what is then in the well and what the twist pays
// for the last of them. In Zen a target pays 100.
type ruleCase struct {
	twist engine.Plugin
	dealt bool // the last pair carries the twist's own kind of block
	rows  []string
	drops []string
	want  []string
	share int
}

func rows(lines ...string) []string { return lines }

func TestEachTwistDoesWhatItsSentenceSays(t *testing.T) {
	cases := map[string]ruleCase{
		"an anvil crushes its column":    {twists.Anvil(), true, rows(". * . . .", "8 * . . ."), rows("4+@0"), rows("4 . . . .", "8 . . . ."), 100},
		"a gem pays beside a target":     {twists.Gem(), true, rows("+ . . . .", "60 . . . ."), rows("4+@0"), nil, 120},
		"a wild sign makes the target":   {twists.Wild(), true, rows(". . 16 . ."), rows("4+@0"), nil, 100},
		"a wild sign waits":              {twists.Wild(), true, rows(". . 8 . ."), rows("4+@0"), rows("4 * 8 . ."), 0},
		"glue joins digits":              {twists.Glue(), false, rows(". . 8 . ."), rows("4~@0"), rows("48 . . . ."), 48},
		"twice the target vanishes":      {twists.Double(), false, rows(". . 32 . ."), rows("4x@0"), nil, 100},
		"a little over vanishes":         {twists.Mercy(), false, rows(". . 60 . ."), rows("8+@0"), nil, 80},
		"further over still dies":        {twists.Mercy(), false, rows(". . 61 . ."), rows("8+@0"), rows("* . . . ."), 0},
		"what is over stays":             {twists.Spill(), false, rows(". . 60 . ."), rows("16+@0"), rows("12 . . . ."), 50},
		"a slant makes the target":       {twists.Diagonal(), false, rows(". + 4 . .", "60 8 8 . ."), rows("4-@2"), rows(". . 4 . .", ". 8 8 - ."), 200},
		"a slant that misses stays":      {twists.Diagonal(), false, rows(". + 4 . .", "56 8 8 . ."), rows("4-@2"), rows(". . 4 . .", ". + 4 . .", "56 8 8 - ."), 0},
		"twins add up":                   {twists.Twins(), false, rows("16 . . . .", "32 . . . ."), rows("16+@0"), nil, 100},
		"twins never pass the target":    {twists.Twins(), false, rows("40 . . . ."), rows("40+@0"), rows("40 . . . .", "40 + . . ."), 0},
		"a target leaves its half":       {twists.Ember(), false, rows(". . 60 . ."), rows("4+@0"), rows("32 . . . ."), 0},
		"a beam sweeps the row":          {twists.Beam(), false, rows(". . 60 8 *"), rows("4+@0"), rows(". . . 8 ."), 40},
		"half plus half pays":            {twists.Halves(), false, rows(". . 32 . ."), rows("32+@0"), nil, 100},
		"a prime pays":                   {twists.Primes(), false, rows(". . 9 . ."), rows("4+@0"), rows("13 . . . ."), 100},
		"another number does not":        {twists.Primes(), false, rows(". . 5 . ."), rows("4+@0"), rows("9 . . . ."), 0},
		"a long sum pays":                {twists.Long(), false, rows(". . 8 + 8"), rows("4+@0"), rows("20 . . . ."), 300},
		"a second wave pays triple":      {twists.Echo(), false, rows(". . 4 . .", "+ 8 8 . .", "56 8 8 . ."), rows("4+@0"), rows(". 8 8 . .", ". 8 8 . ."), 200},
		"the middle column pays double":  {twists.Pillar(), false, rows(". . . . 60"), rows("4+@2"), nil, 100},
		"height pays":                    {twists.Summit(), false, rows(". . 60 . .", "8 8 8 . ."), rows("4+@0"), rows("8 8 8 . ."), 60},
		"a quick target pays double":     {twists.Momentum(), false, rows(". . 60 . 60"), rows("4+@0", "4+@2"), nil, 200},
		"each swept block pays":          {twists.Broom(), false, rows(". . 60 . .", "* * 8 . ."), rows("4+@0"), rows(". . 8 . ."), 60},
		"each target pays more":          {twists.Snowball(), false, rows(". . 60 . 60"), rows("4+@0", "4+@2"), nil, 4},
		"waiting pays":                   {twists.Patience(), false, rows(". . 60 . ."), rows("4-@3", "4+@0"), rows(". . . 4 -"), 24},
		"a dead block pays":              {twists.Compost(), false, rows(". . 60 . ."), rows("8+@0"), rows("* . . . ."), 90},
		"an empty well pays double":      {twists.Tidy(), false, rows(". . 60 . ."), rows("4+@0"), nil, 100},
		"a cluttered one does not":       {twists.Tidy(), false, rows(". . . . 8", ". . 60 8 8"), rows("4+@0"), rows(". . . . 8", ". . . 8 8"), 0},
		"rubble joins nothing":           {twists.Rubble(), true, rows(". . 60 . ."), rows("4+@0"), rows("4 * 60 . ."), 0},
		"the floor pays less in a swamp": {twists.Swamp(), false, rows(". . 60 . ."), rows("4+@0"), nil, -25},
		"rust sweeps nothing":            {twists.Rust(), false, rows(". . 60 . .", "* * 8 . ."), rows("4+@0"), rows("* * 8 . ."), 0},
		"a ledge holds a block up":       {twists.Ledge(), false, nil, rows("4+@2"), rows(". . 4 . .", ". . * . .", ". . . . .", ". . . + ."), 0},
	}
	for name, c := range cases {
		t.Run(name, c.check)
	}
}

func (c ruleCase) check(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(c.twist), c.rows...)
	last := len(c.drops) - 1
	for _, move := range c.drops[:last] {
		table.Drop(move)
	}
	var kinds []*systems.Kind
	if c.dealt {
		kinds = append(kinds, kindOf(t, c.twist))
	}
	forecast := table.Drop(c.drops[last], kinds...)
	table.Expect(c.want...)
	share := 0
	for _, effect := range forecast.Effects {
		if effect.Plugin == c.twist.ID {
			share += effect.Points
		}
	}
	if share != c.share {
		t.Errorf("its share is %d, not %d: %+v", share, c.share, forecast.Effects)
	}
}

func TestAPocketSwapsOnceForEachPairThatLands(t *testing.T) {
	s := enginetest.Start(t, zen.Mode().With(twists.Pocket()), engine.Setup{Seed: 3})
	s.Step()
	inPlay := func() rules.Pair {
		situation, _ := bot.Observe(s.World())
		return situation.Pairs[0]
	}
	first, next := inPlay(), systems.PairIn((*engine.The(s.World(), components.Queue))[0])
	s.Play(engine.Hold)
	s.Play(engine.Hold)
	if inPlay() != next || first == next {
		t.Fatalf("after pocketing %v, %v is in play and not %v", first, inPlay(), next)
	}
	s.Play(engine.Drop)
	s.Play(engine.Hold)
	if inPlay() != first {
		t.Errorf("%v came out of the pocket, not %v", inPlay(), first)
	}
}

func TestFogHidesEveryComingPair(t *testing.T) {
	drive(t, zen.Mode().With(twists.Fog()), engine.Setup{}, 5, func(s *engine.Session) {
		if queue := *engine.The(s.World(), components.Queue); len(queue) > 0 {
			t.Fatalf("%v can be seen", queue)
		}
		s.Play(engine.Drop)
	})
}

func TestALeakShrinksTheFirstNumberAtTheFifthPair(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(twists.Leak()), "20 . . . .")
	for range 5 {
		table.Drop("+4@3")
	}
	board := systems.Snapshot(table.World())
	if got := board.At(0, board.Laws().Rows-1); got != 19 {
		t.Errorf("the 20 is now %v", got)
	}
}

func TestALeakCountsEachStageFromItsFirstPairAndSparesAJoker(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().With(twists.Leak()))
	table.Drop("4+@0")
	table.World().Progress().Status = components.Cleared
	table.Step(engine.Continue)
	table.Drop("4+@0", kindOf(t, twists.Joker()))
	for pair := 2; pair <= 5; pair++ {
		leaked := len(table.Drop("+8@3").Effects) > 0
		if leaked != (pair == 5) {
			t.Errorf("at pair %d, leaked is %v", pair, leaked)
		}
	}
	table.Expect(". . . + 8", ". . . + 8", ". . . + 8", "* + . + 7")
}

func TestATwistIsOfferedOnlyWhereItsSentenceHolds(t *testing.T) {
	for id, unfit := range map[string][]string{"cascade": {"pillar", "momentum", "tidy", "swamp"}, "sprint": {"gem", "primes"}} {
		mode := catalog.Modes()[slices.IndexFunc(catalog.Modes(), func(m engine.Mode) bool { return m.ID == id })]
		for _, twist := range unfit {
			_, err := mode.SortTwists([]string{twist})
			if err == nil {
				t.Errorf("%s offers %s", id, twist)
			}
		}
	}
}

func TestAWildSignThatLeavesTheGameIsTheSignThatWasDealt(t *testing.T) {
	table := enginetest.Lay(t, zen.Mode().Stocking(twists.Wild()))
	err := table.World().AddPlugin("wild")
	if err != nil {
		t.Fatal(err)
	}
	table.Drop("4+@0", kindOf(t, twists.Wild()))
	table.World().RemovePlugin("wild")
	table.Expect("4 + . . .")
}
