package rules

import "math/bits"

// mask has a bit for each cell: 16 to a column, from the floor up, four columns to a word.
// Shifting it looks at every cell's neighbour at once.
type mask [2]uint64

const columnBits = 16

func (m *mask) put(column, level int, on bool) {
	word, bit := &m[column>>2&1], uint64(1)<<((column*columnBits+level)&63)
	*word &^= bit
	if on {
		*word |= bit
	}
}

func (m *mask) column(column int) uint16 {
	return uint16(m[column>>2&1] >> (column * columnBits & 63))
}

func (m *mask) hasLevel(level int) bool {
	return (m[0]|m[1])>>level&0x0001_0001_0001_0001 != 0
}

// shift gives each cell the bit of the cell n places on: 1 is above, columnBits to the right.
func (m mask) shift(n uint) mask { return mask{m[0]>>n | m[1]<<(64-n), m[1] >> n} }

func (m mask) and(o mask) mask { return mask{m[0] & o[0], m[1] & o[1]} }

func (m mask) any() bool { return m[0]|m[1] != 0 }

// first returns the lowest cell of the leftmost column in m, which must not be empty.
func (m mask) first() (column, level int) {
	n := bits.TrailingZeros64(m[0])
	if n == 64 {
		n += bits.TrailingZeros64(m[1])
	}
	return n / columnBits, n % columnBits
}
