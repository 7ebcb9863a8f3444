package climb

import (
	"strconv"

	"puyo64/engine"
)

// height is how hard a run is, from 1. Each has the hardships of those below it, and one more.
type height int

// The heights, by the hardship that each brings.
const (
	foothills height = iota + 1
	steep
	stony
	lingering
	steeper
	doubleHazard
	lean
	steepest
)

var heights = [...]struct{ name, hardship string }{
	foothills:    {"Meadow", "Twelve rounds, each with its own target. Choose twists that combine, and reach 64."},
	steep:        {"Pines", "Every goal is higher."},
	stony:        {"Scree", "And each round begins with two dead blocks."},
	lingering:    {"Glacier", "And a hazard stays for a second round."},
	steeper:      {"Ridge", "And every goal is higher again."},
	doubleHazard: {"Storm", "And the last round has two hazards."},
	lean:         {"Thin air", "And each round has two pairs fewer."},
	steepest:     {"Peak", "And every goal is higher still."},
}

func heightOption() engine.Option {
	option := engine.Option{Name: "height", Label: "Height", Names: map[string]string{}, Details: map[string]string{}}
	for h := foothills; h <= steepest; h++ {
		value := strconv.Itoa(int(h))
		option.Values = append(option.Values, value)
		option.Names[value] = heights[h].name
		option.Details[value] = heights[h].hardship
		option.Ladder = append(option.Ladder, engine.Rung{Value: value, Sprite: scenery[h], Locked: true})
	}
	return option
}

// ration returns how many pairs a round has.
func (h height) ration() int {
	if h >= lean {
		return 20
	}
	return 22
}

// goalPercent returns what the goals are multiplied by.
func (h height) goalPercent() int {
	switch {
	case h >= steepest:
		return 150
	case h >= steeper:
		return 135
	case h >= steep:
		return 120
	}
	return 100
}
