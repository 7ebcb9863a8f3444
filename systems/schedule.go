package systems

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/rules"
)

// Schedule returns Classic's systems in the order in which they run each tick.
func Schedule() engine.Schedule {
	return engine.Schedule{
		{Name: "Gravity", Run: Gravity},
		{Name: "Input", Run: Input},
		{Name: "Merge", Run: Merge},
		{Name: "Vanish", Run: Vanish},
		{Name: "Scoring", Run: Scoring},
		{Name: "StageFlow", Run: StageFlow(Previewed(1, DealByOdds), JudgeByGoal)},
	}
}

// The pace of a board that is coming to rest, in ticks. Replays depend on these.
const (
	looseFallTicks = 2  // for each row that a loose block falls
	revealTicks    = 18 // for which a wave's results are shown
	burstTicks     = 12 // from a vanishing to the fall that follows
)

var (
	// Rules is the figures that a world plays by.
	Rules = donburi.NewComponentType[rules.Config]().SetName("Rules")
	// Stage is the goal, speed and operators in force. A system may change them at any time.
	Stage = donburi.NewComponentType[rules.Stage]().SetName("Stage")
)

// Start gives a world an empty well in the first stage of config. Blocks that are placed
// before the first tick fall, merge and are judged, as after a landing.
func Start(w *engine.World, config rules.Config) {
	if len(config.Stages) == 0 {
		panic("systems: the rules have no stage; give Config.Stages at least one")
	}
	engine.Attach(w, Rules, config)
	engine.Attach(w, Stage, rules.Stage{})
	engine.Attach(w, components.Well, components.WellData{})
	engine.Attach(w, components.Queue, nil)
	engine.Attach(w, components.Tally, components.TallyData{})
	EnterStage(w, 1)
}

// EnterStage puts a stage's figures in force. The last stage serves for any past it.
func EnterStage(w *engine.World, number int) {
	stages := engine.The(w, Rules).Stages
	*engine.The(w, Stage) = stages[min(number, len(stages))-1]
	engine.The(w, components.Well).Stage = number
}
