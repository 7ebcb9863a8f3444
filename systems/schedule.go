package systems

import (
	"puyo64/components"
	"puyo64/engine"
)

// Schedule returns Classic's systems in the order in which they run each tick.
func Schedule() engine.Schedule {
	const (
		control = components.Control
		settle  = components.Settle
		resolve = components.Resolve
		reveal  = components.Reveal
	)
	return engine.Schedule{
		{Name: "Gravity", Run: Gravity, When: During(AsGravity, control, settle), Changes: engine.ByTheLaws},
		{Name: "Input", Run: Input, When: During(AsInput, control), Changes: engine.ByTheLaws},
		{Name: "Merge", Run: Merge, When: During(AsMerge, resolve, reveal), Changes: engine.ByTheLaws},
		{Name: "Vanish", Run: Vanish, When: During(AsVanish, reveal, settle), Changes: engine.ByTheLaws},
		{Name: "Scoring", Run: Scoring, When: AsScoring, Changes: engine.ScoreOnly},
		Flow(Previewed(1, DealByOdds), JudgeByGoal),
	}
}

// The pace of a board that is coming to rest, in ticks. Replays depend on these.
const (
	looseFallTicks = 2  // for each row that a loose block falls
	revealTicks    = 18 // for which a wave's results are shown
	burstTicks     = 12 // from a vanishing to the fall that follows
)
