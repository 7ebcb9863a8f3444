package chase

import (
	"math"

	"puyo64/engine"
)

const (
	second  = engine.TicksPerSecond
	forever = math.MaxInt
)

// speeds are in per cent.
type speeds struct {
	runner, runnerInEscape     int
	chasing, escaping, tunnels int
}

// waveTimes are the ticks of scattering and of chasing, by turns.
type waveTimes [8]int

var firstWaves = waveTimes{
	7 * second, 20 * second, 7 * second, 20 * second, 5 * second, 20 * second, 5 * second, forever,
}

// figures are the numbers that change from round to round.
type figures struct {
	speeds
	waves       waveTimes
	escapeTime  int        // in ticks
	quotas      [roles]int // beans to be eaten before a queued monster leaves
	idleTimeout int        // ticks without a bean after which it leaves anyway
	prize       int
}

// These tables are by round, from the first. The last entry serves for all later rounds.
var (
	escapeSeconds = []int{6, 5, 4, 3, 2, 5, 2, 2, 1, 5, 2, 1, 1, 3, 1, 1, 0, 1, 0}
	prizePoints   = []int{100, 300, 500, 500, 700, 700, 1000, 1000, 2000, 2000, 3000, 3000, 5000}
	penQuotas     = [][roles]int{{flanker: 30, drifter: 60}, {drifter: 50}, {}}
)

func figuresOf(round int) figures {
	f := figures{
		speeds:      speeds{80, 90, 75, 50, 40},
		waves:       firstWaves,
		escapeTime:  inRound(escapeSeconds, round) * second,
		quotas:      inRound(penQuotas, round),
		idleTimeout: 4 * second,
		prize:       inRound(prizePoints, round),
	}
	if round >= 2 {
		f.speeds = speeds{90, 95, 85, 55, 45}
		f.waves[5], f.waves[6] = 1033*second, 1
	}
	if round >= 5 {
		f.speeds = speeds{100, 100, 95, 60, 50}
		f.waves[0], f.waves[2], f.waves[5] = 5*second, 5*second, 1037*second
		f.idleTimeout = 3 * second
	}
	if round >= 21 {
		f.runner = 90
	}
	return f
}

func inRound[T any](table []T, round int) T { return table[min(round, len(table))-1] }
