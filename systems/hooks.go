package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Dealing is a plugin's hook that may change each pair just before the player first sees it. The Next panel
// therefore shows what will arrive. It draws its random numbers from [engine.World.Luck].
type Dealing func(*engine.World, *components.Deal)

// IsHook marks the type as an [engine.Hook].
func (Dealing) IsHook() {}

func (d Dealing) dress(w *engine.World, deal *components.Deal) { d(w, deal) }

// dresser is a hook that changes deals.
type dresser interface {
	dress(*engine.World, *components.Deal)
}

// DealEvery returns the hook that puts a block of a kind in one of every so many pairs. If another
// plugin has taken that half of the pair, the block comes in the next pair that has room.
func DealEvery(pairs int, kind *Kind) Dealing {
	return func(w *engine.World, deal *components.Deal) {
		if !w.Has(kind.lastDealt) || *engine.The(w, kind.lastDealt) >= deal.Serial { // a new stage counts from 1
			engine.Attach(w, kind.lastDealt, deal.Serial-1)
		}
		last := engine.The(w, kind.lastDealt)
		if deal.Serial-*last >= pairs && kind.PutIn(deal) {
			*last = deal.Serial
		}
	}
}

// Previews is a plugin's hook that has [Previewed] show so many more pairs, or fewer if it is negative.
type Previews int

// IsHook marks the type as an [engine.Hook].
func (Previews) IsHook() {}

// Amend is a plugin's hook that changes the rules for as long as the plugin is in the game.
// When it joins or leaves, the rules are worked out again from those last given to [SetRules].
type Amend func(*rules.Config)

// IsHook marks the type as an [engine.Hook].
func (Amend) IsHook() {}

// Refresh works the rules out again. It keeps every operator, since blocks may still bear its sign.
func (Amend) Refresh(w *engine.World) {
	operators := engine.The(w, Rules).Operators()
	SetRules(w, (*engine.The(w, givenRules)).Config)
	for _, operator := range operators {
		teach(engine.The(w, Rules), operator)
	}
}

func (a Amend) amend(config *rules.Config) { a(config) }

// amender is a hook that changes the rules.
type amender interface{ amend(*rules.Config) }

// DealOperator returns the hook that adds an operator to the laws, and deals it in so many of
// every hundred pairs. Two plugins that bring the same sign conflict.
func DealOperator(operator rules.Operator, percent int) engine.Hook {
	return &newOperator{operator: operator, percent: percent}
}

type newOperator struct {
	operator rules.Operator
	percent  int
}

func (*newOperator) IsHook() {}

func (n *newOperator) Takes() string { return "the sign " + string(rune(n.operator.Sign)) }

func (n *newOperator) Refresh(w *engine.World) { n.amend(engine.The(w, Rules)) }

func (n *newOperator) amend(config *rules.Config) { teach(config, n.operator) }

func (n *newOperator) dress(w *engine.World, deal *components.Deal) {
	if w.Luck().Intn(100) < n.percent {
		deal.Sign = signOf(n.operator.Cell())
	}
}

// teach adds an operator to the laws, unless they know its sign.
func teach(config *rules.Config, operator rules.Operator) {
	_, known := config.Operator(operator.Cell())
	if !known {
		config.Laws = config.With(operator)
	}
}

type dealingData struct {
	Shown   int             // pairs of this stage that have come into sight
	InPlay  components.Deal // the last that was served
	Stopped bool            // see [StopDealing]
	Blind   bool            // see [Blindfold]
}

var dealing = donburi.NewComponentType[dealingData]().SetName("Dealing")

// reveal numbers a pair that is coming into sight, and lets the plugins change it.
func reveal(w *engine.World, deal *components.Deal) {
	if deal.Serial != 0 {
		return
	}
	state := engine.The(w, dealing)
	state.Shown++
	deal.Serial = state.Shown
	for hook := range engine.Hooks[dresser](w) {
		hook.dress(w, deal)
	}
}
