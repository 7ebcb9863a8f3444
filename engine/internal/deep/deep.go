// Package deep copies and hashes values of any type, unexported fields included, so that the
// author of a component need write no code for either.
package deep

import (
	"reflect"
	"sync"
	"unsafe"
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

// flatTypes caches isFlat.
var flatTypes sync.Map

// isFlat reports whether an assignment copies all that can change in a value of type t.
func isFlat(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Pointer, reflect.UnsafePointer, reflect.Slice, reflect.Map, reflect.Interface, reflect.Chan:
		return false
	case reflect.Array:
		return isFlat(t.Elem())
	case reflect.Struct:
		return isFlatStruct(t)
	}
	return true
}

func isFlatStruct(t reflect.Type) bool {
	cached, ok := flatTypes.Load(t)
	if ok {
		return cached.(bool)
	}
	flat := true
	for f := range t.Fields() {
		flat = flat && isFlat(f.Type)
	}
	flatTypes.Store(t, flat)
	return flat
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
