// Package mirror makes one donburi world the image of another, in the memory that it already has.
//
// donburi has no way to copy a world, and a new one costs a quarter of a megabyte. A search copies
// thousands for each move, so this package writes to donburi's tables directly. It is the only one that does.
package mirror

import (
	"reflect"
	"slices"
	"sync/atomic"
	"unsafe"

	"github.com/yohamta/donburi"

	"puyo64/engine/internal/deep"
)

// Mirror is a donburi world that can be overwritten again and again.
type Mirror struct {
	world   *world
	shelves []*shelf        // by component ID
	shallow []reflect.Value // the values that still refer to the original's memory
}

// shelf owns the memory for the values of one component. Only this memory is ever overwritten, since
// donburi also stores pointers that it is given, which may lead anywhere.
type shelf struct {
	component donburi.IComponentType
	size      uintptr
	tag       bool // it is a donburi.Tag, which every entity has, so it is copied without reflection
	plain     bool // it holds no pointer of any kind, so its bytes can be copied
	flat      bool // an assignment copies all of it that can change
	values    []unsafe.Pointer
	used      int
}

// lastID counts down, since donburi's own IDs count up. Its queries remember by that ID what they
// found in a world, so each image needs a new one.
var lastID atomic.Int64

// New returns a mirror that will overwrite a world.
func New(ecs donburi.World) *Mirror { return &Mirror{world: open(ecs)} }

// Reflect gives the mirror's world the entities of another, with their IDs and in their order.
// Components are assigned, so it returns those that the caller must still detach from the original.
func (m *Mirror) Reflect(original donburi.World) []reflect.Value {
	to, from := m.world, open(original)
	m.empty(len(from.archetypes))
	to.id = donburi.WorldId(lastID.Add(-1))
	to.nextEntityID = from.nextEntityID
	to.destroyed = append(to.destroyed[:0], from.destroyed...)
	to.createCallbacks = slices.Clip(from.createCallbacks)
	to.removeCallbacks = slices.Clip(from.removeCallbacks)
	m.copyEntries(from)

	to.archetypes = resize(to.archetypes, len(from.archetypes))
	to.index.layouts = append(to.index.layouts[:0], from.index.layouts...)
	for i, source := range from.archetypes {
		m.copyArchetype(to.archetypes[i], source, from)
	}
	return m.shallow
}

// empty takes every value out of the world, and forgets the archetypes past the first so many.
func (m *Mirror) empty(archetypes int) {
	tables := m.world.components
	for i, a := range m.world.archetypes {
		if i >= archetypes {
			delete(tables.last, i)
		}
		if len(a.entities) == 0 {
			continue
		}
		for _, component := range a.layout.components {
			id := int(component.Id())
			values := &tables.storages[id].values[i]
			*values = (*values)[:0]
		}
	}
	for _, shelf := range m.shelves {
		if shelf != nil {
			shelf.used = 0
		}
	}
	m.shallow = m.shallow[:0]
}

func (m *Mirror) copyEntries(from *world) {
	to := m.world
	to.entities.count = from.entities.count
	to.entities.locations = resize(to.entities.locations, len(from.entities.locations))
	to.entries = resize(to.entries, len(from.entries))
	for id := 1; id < len(from.entries); id++ { // no entity has the ID 0
		location := to.entities.locations[id]
		*location = *from.entities.locations[id]
		*to.entries[id] = entry{world: to, id: uint32(id), entity: from.entries[id].entity, location: location}
	}
}

func (m *Mirror) copyArchetype(target, source *archetype, from *world) {
	if cap(source.layout.components) > len(source.layout.components) {
		// donburi never changes a layout, but it appends to one. With no spare room, worlds can share it.
		source.layout.components = slices.Clip(source.layout.components)
	}
	target.layout = source.layout
	target.index = source.index
	target.entities = append(target.entities[:0], source.entities...)
	m.world.components.last[source.index] = len(source.entities) - 1
	if len(source.entities) == 0 {
		return
	}
	for _, component := range source.layout.components {
		id := int(component.Id())
		stored := from.components.storages[id].values
		values := &m.storage(id, len(stored)).values[source.index]
		*values = m.appendCopies(*values, stored[source.index], m.shelf(id, component))
	}
}

func (m *Mirror) appendCopies(copies, originals []unsafe.Pointer, s *shelf) []unsafe.Pointer {
	for _, original := range originals {
		if s.used == len(s.values) {
			s.values = append(s.values, s.component.New())
		}
		copied := s.values[s.used]
		s.used++
		copies = append(copies, copied)
		switch {
		case s.tag:
			*(*donburi.Tag)(copied) = *(*donburi.Tag)(original)
		case s.plain:
			copy(unsafe.Slice((*byte)(copied), s.size), unsafe.Slice((*byte)(original), s.size))
		default:
			value := reflect.NewAt(s.component.Typ(), copied).Elem()
			value.Set(reflect.NewAt(s.component.Typ(), original).Elem())
			if !s.flat {
				m.shallow = append(m.shallow, value)
			}
		}
	}
	return copies
}

// storage returns the table of a component, with room for so many archetypes.
func (m *Mirror) storage(id, archetypes int) *storage {
	tables := m.world.components
	tables.storages = extend(tables.storages, id+1)
	if tables.storages[id] == nil {
		tables.storages[id] = &storage{}
	}
	table := tables.storages[id]
	table.values = extend(table.values, archetypes)
	return table
}

func (m *Mirror) shelf(id int, component donburi.IComponentType) *shelf {
	m.shelves = extend(m.shelves, id+1)
	if m.shelves[id] == nil {
		typ := component.Typ()
		m.shelves[id] = &shelf{
			component: component,
			size:      typ.Size(),
			tag:       typ == reflect.TypeFor[donburi.Tag](),
			plain:     deep.IsPlain(typ),
			flat:      deep.IsFlat(typ),
		}
	}
	return m.shelves[id]
}

// extend returns a slice of at least so many elements. The new ones are zero.
func extend[T any](elements []T, length int) []T {
	if len(elements) >= length {
		return elements
	}
	return append(elements, make([]T, length-len(elements))...)
}

// resize returns a slice of so many pointers, none of them nil. It reuses those that an earlier
// image left past the slice's end.
func resize[T any](pointers []*T, length int) []*T {
	known := min(len(pointers), length)
	pointers = extend(pointers[:cap(pointers)], length)[:length]
	for i := known; i < length; i++ {
		if pointers[i] == nil {
			pointers[i] = new(T)
		}
	}
	return pointers
}
