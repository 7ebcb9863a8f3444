package rules

import "math/bits"

// place is a cell's index, and its bit in a mask: 16 to a column, from the floor up. The places
// above the highest row stay empty, so that no shift carries one column into the next.
type place int

// The distances from a place to its neighbours, and the number of places.
const (
	upward    = 1
	rightward = 16
	places    = MaxColumns * rightward
)

func placeOf(column, level int) place { return place(column*rightward + level) }

func (p place) column() int { return int(uint(p) / rightward) }

func (p place) level() int { return int(uint(p) % rightward) }

// mask has a bit for each place, so that a shift looks at every cell's neighbour at once.
// It is a struct because the compiler keeps those in registers, and arrays in memory.
type mask struct{ low, high uint64 }

// floor is the lowest place of each column in a word.
const floor = 0x0001_0001_0001_0001

// only holds the mask of each single place: looking one up beats a 128-bit shift.
var only = func() (masks [places]mask) {
	for p := range 64 {
		masks[p].low, masks[p+64].high = 1<<p, 1<<p
	}
	return masks
}()

func (m mask) and(o mask) mask { return mask{m.low & o.low, m.high & o.high} }

func (m mask) or(o mask) mask { return mask{m.low | o.low, m.high | o.high} }

func (m mask) without(o mask) mask { return mask{m.low &^ o.low, m.high &^ o.high} }

func (m mask) any() bool { return m.low|m.high != 0 }

func (m mask) count() int { return bits.OnesCount64(m.low) + bits.OnesCount64(m.high) }

func (m mask) has(p place) bool { return m.and(only[p]).any() }

func (m mask) hasLevel(level int) bool { return (m.low|m.high)>>level&floor != 0 }

// ahead gives each place the bit of the place n further on.
func (m mask) ahead(n uint) mask { return mask{m.low>>n | m.high<<(64-n), m.high >> n} }

// above is ahead(upward), without the carry from one word to the next that no column needs.
func (m mask) above() mask { return mask{m.low >> upward, m.high >> upward} }

// behind gives each place the bit of the place n further back.
func (m mask) behind(n uint) mask { return mask{m.low << n, m.high<<n | m.low>>(64-n)} }

// grown adds the eight neighbours of each place.
func (m mask) grown() mask {
	m = m.or(m.ahead(upward)).or(m.behind(upward))
	return m.or(m.ahead(rightward)).or(m.behind(rightward))
}

// unsupported returns the places of m that have neither another nor the floor right below.
func (m mask) unsupported() mask {
	return mask{m.low &^ (m.low<<upward | floor), m.high &^ (m.high<<upward | floor)}
}

func (m mask) column(column int) uint16 {
	word := m.low
	if column >= 4 {
		word = m.high
	}
	return uint16(word >> (column * rightward & 63))
}

// firstHole returns the lowest place of a column that is not in m.
func (m mask) firstHole(column int) place {
	return place(column*rightward + bits.TrailingZeros16(^m.column(column)))
}

// first returns the lowest place of the leftmost column in m, which must not be empty.
func (m mask) first() place {
	if m.low != 0 {
		return place(bits.TrailingZeros64(m.low))
	}
	return place(64 + bits.TrailingZeros64(m.high))
}
