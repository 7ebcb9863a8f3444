package deep

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"unsafe"
)

// Copier turns shallow copies into deep ones. References that were equal stay equal.
type Copier struct {
	isShared func(pointer any) bool
	copies   map[reference]reflect.Value
	types    map[unsafe.Pointer]reflect.Type // what lies behind each unsafe.Pointer
	spans    []span
	err      error
}

// span is a stretch of memory that has been copied.
type span struct {
	start, end uintptr
	typ        reflect.Type
}

// NewCopier returns a copier that leaves alone the pointers for which isShared is true.
func NewCopier(isShared func(pointer any) bool) *Copier {
	return &Copier{
		isShared: isShared,
		copies:   map[reference]reflect.Value{},
		types:    map[unsafe.Pointer]reflect.Type{},
	}
}

// Redirect says that what the pointer from refers to has its copy at the pointer to.
func (c *Copier) Redirect(from, to any) {
	c.copies[referenceOf(reflect.ValueOf(from))] = reflect.ValueOf(to)
}

// Declare gives the type of the value behind an unsafe.Pointer.
func (c *Copier) Declare(address unsafe.Pointer, typ reflect.Type) {
	c.types[address] = typ
}

// Detach replaces all that the value behind pointer refers to by copies. Functions stay shared.
// It fails if the result would not behave as the original does.
func (c *Copier) Detach(pointer any) error {
	c.detach(reflect.ValueOf(pointer).Elem())
	if c.err != nil {
		return c.err
	}
	return c.checkOverlaps()
}

func (c *Copier) detach(v reflect.Value) {
	if isFlat(v.Type()) {
		return
	}
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			c.detach(field(v, i))
		}
	case reflect.Array:
		c.detachElements(v)
	default:
		if !v.IsNil() {
			v.Set(c.copyOf(v))
		}
	}
}

func (c *Copier) detachElements(v reflect.Value) {
	for i := range v.Len() {
		c.detach(v.Index(i))
	}
}

func (c *Copier) detached(v reflect.Value) reflect.Value {
	v = addressable(v)
	c.detach(v)
	return v
}

// copyOf copies a reference that is not nil.
func (c *Copier) copyOf(v reflect.Value) reflect.Value {
	if v.Kind() == reflect.Interface {
		return c.detached(v.Elem())
	}
	known, ok := c.copies[referenceOf(v)]
	if ok {
		return known
	}
	switch v.Kind() {
	case reflect.Pointer:
		return c.copyPointer(v)
	case reflect.Slice:
		return c.copySlice(v)
	case reflect.Map:
		return c.copyMap(v)
	}
	typ, declared := c.types[v.UnsafePointer()]
	if !declared {
		c.err = fmt.Errorf("it holds a %v", v.Type())
		return v
	}
	typed := reflect.NewAt(typ, v.UnsafePointer())
	return reflect.ValueOf(c.copyOf(typed).UnsafePointer())
}

func (c *Copier) copyPointer(v reflect.Value) reflect.Value {
	if c.isShared(v.Interface()) {
		return v
	}
	copied := addressable(v.Elem()).Addr()
	c.remember(v, copied, 1)
	c.detach(copied.Elem())
	return copied
}

func (c *Copier) copySlice(v reflect.Value) reflect.Value {
	copied := reflect.MakeSlice(v.Type(), v.Len(), v.Cap())
	c.remember(v, copied, v.Len())
	if isFlat(v.Type().Elem()) {
		reflect.Copy(copied.Slice(0, v.Cap()), v.Slice(0, v.Cap()))
		return copied
	}
	reflect.Copy(copied, v)
	c.detachElements(copied)
	return copied
}

func (c *Copier) copyMap(v reflect.Value) reflect.Value {
	copied := reflect.MakeMapWithSize(v.Type(), v.Len())
	c.copies[referenceOf(v)] = copied
	for key, value := range v.Seq2() {
		copied.SetMapIndex(c.detached(key), c.detached(value))
	}
	return copied
}

// remember notes the copy of a pointer or a slice that refers to so many elements.
func (c *Copier) remember(original, copied reflect.Value, elements int) {
	c.copies[referenceOf(original)] = copied
	size := uintptr(elements) * original.Type().Elem().Size()
	if size > 0 {
		start := original.Pointer()
		c.spans = append(c.spans, span{start: start, end: start + size, typ: original.Type()})
	}
}

// checkOverlaps finds memory that was reached in two ways, such as a slice and a pointer to one of
// its elements. It has been copied twice, so a change to one copy would not show in the other.
func (c *Copier) checkOverlaps() error {
	slices.SortFunc(c.spans, func(a, b span) int { return cmp.Compare(a.start, b.start) })
	for i := 1; i < len(c.spans); i++ {
		before, after := c.spans[i-1], c.spans[i]
		if after.start < before.end {
			return fmt.Errorf("a %v and a %v share memory; keep an index in place of one", before.typ, after.typ)
		}
	}
	return nil
}
