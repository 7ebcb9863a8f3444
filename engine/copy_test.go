package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
)

// tangle is a stranger's component, with every kind of reference in it.
type tangle struct {
	count, alias *int
	list         []int
	byName       map[string]*tangle
	self         *tangle
	boxed        any
	walker       *donburi.Entry
	progress     *components.ProgressData
	random       *engine.Rand
	kind         donburi.IComponentType
	table        *table
	double       func(int) int
}

type table struct{ _ int }

func (*table) Immutable() {}

var (
	tangled  = donburi.NewComponentType[tangle]()
	theTable = &table{}
)

// endless returns a stroll that is never won, with one more step of Start and one more system.
func endless(start, run func(*engine.World)) engine.Mode {
	mode := stroll()
	base := mode.Start
	mode.Start = func(w *engine.World, setup engine.Setup) error {
		err := base(w, setup)
		start(w)
		return err
	}
	mode.Schedule = mode.Schedule.InsertAfter("Walk", engine.System{Name: "Own", Run: func(w *engine.World) {
		w.Progress().Status = components.Playing
		run(w)
	}})
	return mode
}

func nothing(*engine.World) {}

func tangledMode() engine.Mode {
	start := func(w *engine.World) {
		engine.Attach(w, tangled, tangle{})
		t, count := engine.The(w, tangled), new(int)
		*t = tangle{
			count: count, alias: count, byName: map[string]*tangle{"a": {}}, self: t, boxed: &[1]int{},
			walker: w.First(components.Position), progress: w.Progress(), random: &w.Rand,
			kind: components.Value, table: theTable, double: func(n int) int { return 2 * n },
		}
	}
	return endless(start, func(w *engine.World) {
		t := engine.The(w, tangled).self
		*t.count += 1 + components.Position.Get(t.walker).Column
		t.list = append(t.list[:len(t.list)%5], t.random.Intn(9))
		t.byName["a"].list = append(t.byName["a"].list[:0], t.double(*t.alias))
		t.boxed.(*[1]int)[0]++
		if t.table == theTable {
			t.progress.Score += *t.alias % 7
		}
		if w.Count(t.kind) > 3 {
			w.First(t.kind).Remove()
		}
		w.Spawn(engine.With(components.Value, *t.count))
	})
}

func playAtRandom(s *engine.Session, seed uint64, moves int) {
	random := engine.NewRand(seed)
	for range moves {
		s.Play([]engine.Action{engine.Left, engine.Right, engine.Right}[random.Intn(3)])
	}
}

func entitiesOf(w *engine.World) (all []donburi.Entity) {
	for e := range w.All(components.Value) {
		all = append(all, e.Entity())
	}
	return all
}

func TestACopyPlaysAsTheOriginalAndLeavesItAlone(t *testing.T) {
	s := enginetest.Start(t, tangledMode(), engine.Setup{Seed: 3})
	playAtRandom(s, 1, 20)
	before := s.Hash()
	ahead, err := s.World().Copy()
	if err != nil {
		t.Fatal(err)
	}
	for range 9 {
		ahead.Step(engine.Right)
	}
	if s.Hash() != before || len(s.Presses()) != 20 {
		t.Fatal("running the copy changed the original")
	}
	for range 9 {
		s.Step(engine.Right)
	}
	if ahead.Hash() != s.World().Hash() {
		t.Error("the copy played another game")
	}
	if !slices.Equal(entitiesOf(ahead), entitiesOf(s.World())) {
		t.Error("the copy has other entities, or another order")
	}
	if ahead.First(tangled).World.Id() == s.World().First(tangled).World.Id() {
		t.Error("donburi cannot tell the copy from the original")
	}
}

// unfaithfulModes cannot be copied, by the start of the reason.
func unfaithfulModes() map[string]engine.Mode {
	holding := func(value any) func(*engine.World) {
		return func(w *engine.World) { engine.Attach(w, tangled, tangle{boxed: value}) }
	}
	var moves int
	var progress *components.ProgressData
	byWorld := map[*engine.World]*int{}
	cells, sentinel := []int{1, 2}, new(int)
	return map[string]engine.Mode{
		"chan int":     endless(holding(make(chan int)), nothing),
		"share memory": endless(holding([]any{cells, &cells[1]}), nothing),
		"closures": endless(func(*engine.World) { moves = 0 }, func(w *engine.World) {
			moves++
			if moves%150 == 0 {
				w.Progress().Score += 1000
			}
		}),
		"package variables": endless(
			func(w *engine.World) { progress = w.Progress() },
			func(*engine.World) { progress.Score++ }),
		"panic": endless(
			func(w *engine.World) { byWorld[w] = new(int) },
			func(w *engine.World) { *byWorld[w]++ }),
		"Immutable": endless(holding(sentinel), func(w *engine.World) {
			if engine.The(w, tangled).boxed == any(sentinel) {
				w.Progress().Score++
			}
		}),
	}
}

func TestAnUnfaithfulCopyIsRefusedAndTheGameGoesOnUnharmed(t *testing.T) {
	for reason, mode := range unfaithfulModes() {
		s := enginetest.Start(t, mode, engine.Setup{})
		playAtRandom(s, 1, 100)
		_, err := s.World().Copy()
		if err == nil || !strings.Contains(err.Error(), reason) {
			t.Errorf("got %v, want %q", err, reason)
		}
		playAtRandom(s, 2, 60)
		checkAgainstReplay(t, reason, mode, s)
	}
}

func checkAgainstReplay(t *testing.T, name string, mode engine.Mode, s *engine.Session) {
	t.Helper()
	again := enginetest.Start(t, mode, s.Setup())
	again.PlayTo(s.Tick(), s.Presses())
	if again.Hash() != s.Hash() || !slices.Equal(again.Trace().Checkpoints, s.Trace().Checkpoints) {
		t.Errorf("%s: at tick %d the game is not the one that its presses make", name, s.Tick())
	}
}

func TestUndoIsRightWhereverAModeKeepsItsState(t *testing.T) {
	modes := unfaithfulModes()
	modes["in the world"] = tangledMode()
	for name, mode := range modes {
		s := enginetest.Start(t, mode, engine.Setup{})
		playAtRandom(s, 1, 620)
		for range 30 {
			s.Undo()
		}
		s.Redo()
		playAtRandom(s, 2, 200)
		s.Undo()
		checkAgainstReplay(t, name, mode, s)
	}
}

func TestGoingBackCostsTheDistanceAndNotTheGame(t *testing.T) {
	ticks := 0
	s := enginetest.Start(t, endless(nothing, func(*engine.World) { ticks++ }), engine.Setup{})
	playAtRandom(s, 1, 20_000)
	s.Undo()
	ticks = 0
	for range 100 {
		s.Undo()
	}
	presses := s.Presses()
	for range 10 {
		s.Seek(s.Tick()-300, presses)
	}
	if ticks > 100*300+10*1500 {
		t.Errorf("100 undos and 10 seeks ran %d ticks", ticks)
	}
}

func TestHashSeesWhatDigestDoesNot(t *testing.T) {
	s := enginetest.Start(t, tangledMode(), engine.Setup{})
	state, digest := engine.The(s.World(), tangled), s.Digest()
	seen := map[uint64]bool{s.Hash(): true}
	for i, change := range []func(){
		func() { *state.count++ },
		func() { state.list = append(state.list, 0) },
		func() { state.byName["a"].list = []int{1} },
		func() { state.byName["b"] = nil },
		func() { state.boxed = 1.5 },
		func() { state.walker.AddComponent(components.Dead) },
		func() { s.World().Spawn() },
	} {
		change()
		if seen[s.Hash()] || s.Digest() != digest {
			t.Errorf("change %d left the hash as it was, or changed the digest", i)
		}
		seen[s.Hash()] = true
	}
}

func TestARestartCanBeUndone(t *testing.T) {
	s := enginetest.Start(t, stroll(), engine.Setup{})
	for range 3 {
		s.Play(engine.Right)
	}
	s.Restart()
	s.Restart()
	s.Play(engine.Right)
	var scores []int
	for s.Undo() {
		scores = append(scores, s.Score())
	}
	if !slices.Equal(scores, []int{0, 3, 2, 1, 0}) {
		t.Errorf("the undos gave the scores %v", scores)
	}
}
