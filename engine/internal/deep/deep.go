// Package deep copies and hashes values of any type, unexported fields included, so that the
// author of a component need write no code for either.
package deep

import (
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/yohamta/donburi"
)

// field returns a field of an addressable struct, free to be read and set even if it is unexported.
func field(v reflect.Value, i int) reflect.Value {
	f := v.Field(i)
	return reflect.NewAt(f.Type(), unsafe.Pointer(f.UnsafeAddr())).Elem()
}

// addressable returns a shallow copy of v that can be set.
func addressable(v reflect.Value) reflect.Value {
	variable := reflect.New(v.Type()).Elem()
	variable.Set(v)
	return variable
}

// shape is what a copier needs to know of a type.
type shape struct {
	flat  bool  // see [IsFlat]
	plain bool  // see [IsPlain]
	deep  []int // the fields of a struct that are not flat
}

var shapes sync.Map // of a *shape for each reflect.Type

// sharedInterfaces are those of the values that never change, which copies share.
var sharedInterfaces = []reflect.Type{
	reflect.TypeFor[interface{ Immutable() }](),
	reflect.TypeFor[donburi.IComponentType](),
	reflect.TypeFor[reflect.Type](),
}

// IsFlat reports whether an assignment copies all that can change in a value of type t.
func IsFlat(t reflect.Type) bool { return shapeOf(t).flat }

// IsPlain reports whether a value of type t holds no pointer at all, not even in a string or a function.
func IsPlain(t reflect.Type) bool { return shapeOf(t).plain }

func shapeOf(t reflect.Type) *shape {
	known, ok := shapes.Load(t)
	if !ok {
		known, _ = shapes.LoadOrStore(t, newShape(t))
	}
	return known.(*shape)
}

func newShape(t reflect.Type) *shape {
	switch t.Kind() {
	case reflect.Pointer, reflect.Interface:
		return &shape{flat: slices.ContainsFunc(sharedInterfaces, t.Implements)}
	case reflect.UnsafePointer, reflect.Slice, reflect.Map, reflect.Chan:
		return &shape{}
	case reflect.String, reflect.Func:
		return &shape{flat: true}
	case reflect.Array:
		return shapeOf(t.Elem())
	case reflect.Struct:
		return structShape(t)
	}
	return &shape{flat: true, plain: true}
}

func structShape(t reflect.Type) *shape {
	whole := &shape{plain: true}
	for i := range t.NumField() {
		part := shapeOf(t.Field(i).Type)
		whole.plain = whole.plain && part.plain
		if !part.flat {
			whole.deep = append(whole.deep, i)
		}
	}
	whole.flat = len(whole.deep) == 0
	return whole
}

// reference identifies what a pointer, a slice or a map refers to.
type reference struct {
	address unsafe.Pointer
	typ     reflect.Type
	length  int
}

func referenceOf(v reflect.Value) reference {
	r := reference{address: v.UnsafePointer(), typ: v.Type()}
	if v.Kind() == reflect.Slice {
		r.length = v.Len()
	}
	return r
}
