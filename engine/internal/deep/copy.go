package deep

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
)

// Copier turns shallow copies into deep ones. References that were equal stay equal. Its zero
// value is ready, and it can be used again.
type Copier struct {
	copies map[reference]reflect.Value
	spans  []span
	err    error
	// beforePointer is called once, before the first pointer is followed. Few values hold one.
	beforePointer func()
}

// span is a stretch of memory that has been copied.
type span struct {
	start, end uintptr
	typ        reflect.Type
}

// Redirect says that what one pointer refers to has its copy at another.
func (c *Copier) Redirect(from, to reflect.Value) { c.remember(from, to, 1) }

// Alias is [Copier.Redirect] for a pointer into a value that has been redirected as a whole.
func (c *Copier) Alias(from, to reflect.Value) { c.remember(from, to, 0) }

// Detach replaces all that some addressable values refer to by copies. Functions stay shared.
// If it meets a pointer, it first calls redirect, which says what has been copied already.
// It fails if the result would not behave as the original does.
func (c *Copier) Detach(values []reflect.Value, redirect func()) error {
	if c.copies == nil {
		c.copies = map[reference]reflect.Value{}
	}
	clear(c.copies)
	c.spans, c.err, c.beforePointer = c.spans[:0], nil, redirect
	for _, v := range values {
		c.detach(v)
	}
	c.beforePointer = nil
	if c.err != nil {
		return c.err
	}
	return c.checkOverlaps()
}

func (c *Copier) detach(v reflect.Value) {
	shape := shapeOf(v.Type())
	switch {
	case shape.flat:
	case v.Kind() == reflect.Struct:
		for _, i := range shape.deep {
			c.detach(field(v, i))
		}
	case v.Kind() == reflect.Array:
		c.detachElements(v)
	case !v.IsNil():
		v.Set(c.copyOf(v))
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
	if v.Kind() == reflect.Pointer && c.beforePointer != nil {
		c.beforePointer()
		c.beforePointer = nil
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
	c.err = fmt.Errorf("it holds a %v", v.Type())
	return v
}

func (c *Copier) copyPointer(v reflect.Value) reflect.Value {
	copied := addressable(v.Elem()).Addr()
	c.remember(v, copied, 1)
	c.detach(copied.Elem())
	return copied
}

func (c *Copier) copySlice(v reflect.Value) reflect.Value {
	copied := reflect.MakeSlice(v.Type(), v.Len(), v.Cap())
	c.remember(v, copied, v.Len())
	if IsFlat(v.Type().Elem()) {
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
