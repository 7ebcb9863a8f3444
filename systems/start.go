package systems

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

var (
	// Rules is the figures that a world plays by.
	Rules = donburi.NewComponentType[rules.Config]().SetName("Rules")
	// Stage is the goal, speed and operators in force. A system may change them at any time.
	Stage = donburi.NewComponentType[rules.Stage]().SetName("Stage")

	// givenRules is what SetRules was last given, before any plugin amended it.
	givenRules = donburi.NewComponentType[*frozenConfig]().SetName("GivenRules")
)

type frozenConfig struct{ rules.Config }

// Immutable lets copies of a world share the rules.
func (*frozenConfig) Immutable() {}

// Start gives a world an empty well in the first stage of config. Blocks that are placed
// before the first tick fall, merge and are judged, as after a landing.
func Start(w *engine.World, config rules.Config) {
	engine.Attach(w, Stage, rules.Stage{})
	engine.Attach(w, components.Well, components.WellData{})
	engine.Attach(w, components.Queue, nil)
	engine.Attach(w, components.Tally, components.TallyData{})
	engine.Attach(w, dealing, dealingData{})
	engine.Attach(w, unswept, nil)
	SetRules(w, config)
	EnterStage(w, 1)
}

// SetRules puts rules in force, as the game's plugins amend them. A mode whose target or numbers
// change between rounds calls it, and then [BeginNextStage] or [EnterStage].
func SetRules(w *engine.World, config rules.Config) {
	if len(config.Stages) == 0 {
		panic("systems: the rules have no stage; give Config.Stages at least one")
	}
	engine.Attach(w, givenRules, &frozenConfig{config})
	config.Numbers = slices.Clone(config.Numbers)
	config.Stages = slices.Clone(config.Stages)
	config.Extra = slices.Clone(config.Extra)
	for hook := range engine.Hooks[amender](w) {
		hook.amend(&config)
	}
	engine.Attach(w, Rules, config)
}

// EnterStage puts a stage's figures in force. A stage number past the last uses the last stage's figures.
func EnterStage(w *engine.World, number int) {
	stages := engine.The(w, Rules).Stages
	*engine.The(w, Stage) = stages[min(number, len(stages))-1]
	engine.The(w, components.Well).Stage = number
}
