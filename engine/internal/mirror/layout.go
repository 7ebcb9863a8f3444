package mirror

import (
	"reflect"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"
)

// These types have the layout of donburi's own, field for field.
type (
	world struct {
		id              donburi.WorldId
		index           *index
		entities        *locationMap
		components      *components
		archetypes      []*archetype
		destroyed       []donburi.Entity
		entries         []*entry
		nextEntityID    uint32
		removeCallbacks []func(donburi.World, donburi.Entity)
		createCallbacks []func(donburi.World, donburi.Entity)
	}
	index struct {
		layouts [][]donburi.IComponentType
	}
	locationMap struct {
		locations []*location // by entity ID
		count     int
	}
	location struct {
		_, _ int // the entity's archetype, and its place in that
		_    bool
	}
	components struct {
		storages []*storage  // by component ID
		last     map[int]int // for each archetype, the place of its last entity
	}
	storage struct {
		values [][]unsafe.Pointer // by archetype, and then by place
	}
	archetype struct {
		index    int
		entities []donburi.Entity
		layout   *layout
		_        sync.Mutex
	}
	layout struct {
		components []donburi.IComponentType
	}
	entry struct {
		world    *world
		id       uint32
		entity   donburi.Entity
		location *location
	}
)

// A program may be built with another donburi than ours. It must then stop, and not corrupt memory.
func init() {
	if !sameLayout(reflect.TypeFor[entry](), reflect.TypeFor[donburi.Entry](), map[reflect.Type]bool{}) {
		panic("engine: this version of donburi stores its worlds in another way; use the one in puyo64's go.mod")
	}
}

// sameLayout reports whether two types, and all that they refer to, lie alike in memory.
func sameLayout(ours, theirs reflect.Type, seen map[reflect.Type]bool) bool {
	if ours.Kind() != theirs.Kind() || ours.Size() != theirs.Size() {
		return false
	}
	switch ours.Kind() {
	case reflect.Pointer, reflect.Slice:
		return sameLayout(ours.Elem(), theirs.Elem(), seen)
	case reflect.Map:
		return sameLayout(ours.Key(), theirs.Key(), seen) && sameLayout(ours.Elem(), theirs.Elem(), seen)
	case reflect.Struct:
		return sameFields(ours, theirs, seen)
	}
	return true
}

func sameFields(ours, theirs reflect.Type, seen map[reflect.Type]bool) bool {
	if seen[ours] {
		return true
	}
	seen[ours] = true
	if ours.NumField() != theirs.NumField() {
		return false
	}
	for i := range ours.NumField() {
		if !sameLayout(ours.Field(i).Type, theirs.Field(i).Type, seen) {
			return false
		}
	}
	return true
}

// HasIssued reports whether a world has ever used an entity's ID. donburi's Valid panics if it has not.
func HasIssued(ecs donburi.World, entity donburi.Entity) bool {
	return uint32(entity.Id()) < open(ecs).nextEntityID
}

func open(ecs donburi.World) *world { return (*world)(reflect.ValueOf(ecs).UnsafePointer()) }
