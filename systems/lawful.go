package systems

import (
	"reflect"
	"slices"

	"puyo64/engine"
)

// Lawful reports whether the laws say all that a drop does in this world, so that a flat board can
// stand in for it. That is so if every system is one of this package's, or a [Bystander].
func Lawful(w *engine.World) bool {
	required := [...]uintptr{codeOf(Gravity), codeOf(Input), codeOf(Merge), codeOf(Vanish)}
	optional := [...]uintptr{codeOf(Sweep), codeOf(Scoring), stageFlowCode, bystanderCode}
	var found [len(required)]bool
	for _, system := range w.Schedule() {
		code := codeOf(system.Run)
		i := slices.Index(required[:], code)
		switch {
		case system.Name == sweepName && code != codeOf(Sweep):
			return false
		case i >= 0 && !found[i]:
			found[i] = true
		case !slices.Contains(optional[:], code):
			return false
		}
	}
	return !slices.Contains(found[:], false)
}

// Bystander promises that a system changes no block, law or phase from the dealing of a pair until
// the board is next at rest. No system needs this: it only saves [Foresee] from copying the world.
func Bystander(run func(*engine.World)) func(*engine.World) { return bystander(run).run }

type bystander func(*engine.World)

func (b bystander) run(w *engine.World) { b(w) }

// A variant may put any function under any name, so systems are known by their code. All the
// functions that one method makes share it.
var (
	stageFlowCode = codeOf(StageFlow(nil, nil))
	bystanderCode = codeOf(Bystander(nil))
)

func codeOf(run func(*engine.World)) uintptr { return reflect.ValueOf(run).Pointer() }
