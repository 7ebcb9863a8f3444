package engine

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"puyo64/engine/internal/deep"
)

// Inspection is one tick that runs a system at a time. Until it is done, its session may be
// looked at but not stepped.
type Inspection struct {
	session        *Session
	player, system int // the next to run
	done           bool
}

// SystemReport is what one system did to one world.
type SystemReport struct {
	Player  int
	System  int // its index in the schedule
	Name    string
	When    string   // its run condition, or "" if it runs in every tick
	Skipped bool     // the condition did not hold
	Changes []Change // in the order of the entities' IDs
	Events  []Event
}

// ChangeKind is the way in which a component changed.
type ChangeKind uint8

// The kinds of change. The components of an entity that came or went are Spawned or Despawned.
const (
	Changed ChangeKind = iota
	Added
	Taken
	Spawned
	Despawned
)

// Change is a difference in one component of one entity.
type Change struct {
	Kind          ChangeKind
	Entity        donburi.Entity // donburi.Null for a component that exists once in the world
	Component     string
	Before, After string // empty for a tag; of a changed struct, only the fields that differ
}

// Inspect begins a tick as [Session.Step] does, but runs no system yet.
func (s *Session) Inspect(actions ...Action) *Inspection {
	begun := s.beginTick(actions)
	return &Inspection{session: s, done: !begun}
}

// Done reports whether the tick has ended.
func (in *Inspection) Done() bool { return in.done }

// Next runs one more system, of the first world and then of the second. The last one ends the tick.
func (in *Inspection) Next() SystemReport {
	w, system := in.coming()
	before, eventsBefore := w.describe(), len(w.events)
	ran := w.runSystem(system)
	report := SystemReport{
		Player:  in.player,
		System:  in.system,
		Name:    system.Name,
		When:    system.When.Condition,
		Skipped: !ran,
		Changes: changesBetween(before, w.describe()),
		Events:  slices.Clone(w.events[eventsBefore:]),
	}
	in.advance()
	return report
}

// Run is [Inspection.Next] without the cost of a report. It returns the system that had its turn.
func (in *Inspection) Run() System {
	w, system := in.coming()
	w.runSystem(system)
	in.advance()
	return *system
}

func (in *Inspection) coming() (*World, *System) {
	if in.done {
		panic("engine: this tick has ended; call Session.Inspect for the next")
	}
	w := in.session.worlds[in.player]
	return w, &w.running.schedule[in.system]
}

func (in *Inspection) advance() {
	in.system++
	if in.system < len(in.session.worlds[in.player].running.schedule) {
		return
	}
	in.system = 0
	in.player++
	if in.player == len(in.session.worlds) {
		in.done = true
		in.session.endTick()
	}
}

// description is every component of a world, as text. Entities that have none are there too.
type description map[donburi.Entity]map[donburi.IComponentType]describedValue

type describedValue struct {
	hash   uint64   // sees behind pointers, where the text does not
	fields []string // one for each field of a struct; otherwise one in all, or none for a tag
}

// randComponent lets a description hold the world's generator as if it were a component.
var randComponent = donburi.NewComponentType[Rand]()

func (w *World) describe() description {
	hasher := deep.Hasher{StandIn: hashStandIn}
	all := description{}
	for e := range w.All(spawned) {
		values := map[donburi.IComponentType]describedValue{}
		for _, component := range e.Archetype().ComponentTypes() {
			value := valueOf(e, component)
			values[component] = describedValue{hash: hasher.Add(0, value), fields: describeFields(value)}
		}
		delete(values, spawned)
		all[e.Entity()] = values
	}
	all[donburi.Null] = all[w.root.Entity()]
	delete(all, w.root.Entity())
	all[donburi.Null][randComponent] = describedValue{hash: w.Rand.state}
	return all
}

func describeFields(value reflect.Value) []string {
	if value.Type() == spawned.Typ() {
		return nil
	}
	if value.Kind() != reflect.Struct {
		return []string{fmt.Sprint(value)}
	}
	var fields []string
	for field, fieldValue := range value.Fields() {
		fields = append(fields, fmt.Sprintf("%s:%v", field.Name, fieldValue))
	}
	return fields
}

func changesBetween(before, after description) []Change {
	var changes []Change
	for _, entity := range keysOfBoth(before, after, cmp.Compare) {
		old, now := before[entity], after[entity]
		for _, component := range keysOfBoth(old, now, compareComponents) {
			change, changed := changeOf(component, old, now)
			if changed {
				change.Entity = entity
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// changeOf compares a component in two descriptions of an entity, which are nil where it does not exist.
func changeOf(component donburi.IComponentType, old, now map[donburi.IComponentType]describedValue) (Change, bool) {
	before, had := old[component]
	after, has := now[component]
	change := Change{Component: cmp.Or(component.Name(), component.Typ().String())}
	switch {
	case old == nil:
		change.Kind = Spawned
	case now == nil:
		change.Kind = Despawned
	case !had:
		change.Kind = Added
	case !has:
		change.Kind = Taken
	case before.hash == after.hash:
		return Change{}, false
	}
	change.Before = joinExcept(before.fields, after.fields)
	change.After = joinExcept(after.fields, before.fields)
	return change, true
}

// joinExcept joins the fields that are not among the others.
func joinExcept(fields, others []string) string {
	differing := slices.DeleteFunc(slices.Clone(fields), func(f string) bool { return slices.Contains(others, f) })
	return strings.Join(differing, " ")
}

func compareComponents(a, b donburi.IComponentType) int { return cmp.Compare(a.Id(), b.Id()) }

func keysOfBoth[K comparable, V any](a, b map[K]V, compare func(K, K) int) []K {
	keys := slices.AppendSeq(slices.Collect(maps.Keys(a)), maps.Keys(b))
	slices.SortFunc(keys, compare)
	return slices.Compact(keys)
}
