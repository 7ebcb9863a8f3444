package deep

import (
	"math"
	"reflect"
	"slices"
)

// Hasher sums up values by their contents. The result is the same on every platform.
type Hasher struct {
	// StandIn may return a number to hash in place of all that a pointer refers to.
	StandIn func(pointer any) (uint64, bool)

	path []reference // the references that are being followed, so that a cycle ends
}

// Mix adds a number to a hash, by the scrambling of SplitMix64.
func Mix(hash, value uint64) uint64 {
	return Scramble(hash + value + 1)
}

// Scramble spreads each bit of z over all 64.
func Scramble(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// MixString adds a string to a hash.
func MixString(hash uint64, text string) uint64 {
	for i := range len(text) {
		hash = Mix(hash, uint64(text[i]))
	}
	return Mix(hash, uint64(len(text)))
}

// Add adds an addressable value to a hash. Functions and channels count only as nil or not,
// and an empty slice or map is the same as a nil one.
func (h *Hasher) Add(hash uint64, v reflect.Value) uint64 {
	switch {
	case v.CanInt():
		return Mix(hash, uint64(v.Int()))
	case v.CanUint():
		return Mix(hash, v.Uint())
	case v.CanFloat():
		return Mix(hash, math.Float64bits(v.Float()))
	case v.CanComplex():
		hash = Mix(hash, math.Float64bits(real(v.Complex())))
		return Mix(hash, math.Float64bits(imag(v.Complex())))
	}
	switch v.Kind() {
	case reflect.String:
		return MixString(hash, v.String())
	case reflect.Struct:
		return h.addFields(hash, v)
	case reflect.Array:
		return h.addElements(hash, v)
	case reflect.Pointer, reflect.Slice, reflect.Map:
		return h.addReference(hash, v)
	}
	if v.IsZero() {
		return Mix(hash, 0)
	}
	if v.Kind() == reflect.Interface {
		hash = MixString(hash, v.Elem().Type().String())
		return h.Add(hash, addressable(v.Elem()))
	}
	return Mix(hash, 1)
}

func (h *Hasher) addFields(hash uint64, v reflect.Value) uint64 {
	for i := range v.NumField() {
		hash = h.Add(hash, field(v, i))
	}
	return hash
}

func (h *Hasher) addElements(hash uint64, v reflect.Value) uint64 {
	for i := range v.Len() {
		hash = h.Add(hash, v.Index(i))
	}
	return Mix(hash, uint64(v.Len()))
}

func (h *Hasher) addReference(hash uint64, v reflect.Value) uint64 {
	if v.IsNil() {
		return Mix(hash, 0)
	}
	depth := slices.Index(h.path, referenceOf(v))
	if depth >= 0 {
		return Mix(hash, uint64(depth))
	}
	h.path = append(h.path, referenceOf(v))
	defer func() { h.path = h.path[:len(h.path)-1] }()
	switch v.Kind() {
	case reflect.Slice:
		return h.addElements(hash, v)
	case reflect.Map:
		return h.addEntries(hash, v)
	}
	standIn, ok := h.StandIn(v.Interface())
	if ok {
		return Mix(hash, standIn)
	}
	return h.Add(Mix(hash, 1), v.Elem())
}

// addEntries adds up the entries' hashes, since a map has no order.
func (h *Hasher) addEntries(hash uint64, v reflect.Value) uint64 {
	var sum uint64
	for key, value := range v.Seq2() {
		sum += h.Add(h.Add(0, addressable(key)), addressable(value))
	}
	return Mix(hash, sum)
}
