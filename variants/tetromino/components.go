package tetromino

import "github.com/yohamta/donburi"

// A block has a components.Position and these.
var (
	// origin is the shape of the piece that the block came in.
	origin = donburi.NewComponentType[shape]().SetName("origin")
	// member says which of its cells a block is, as long as it belongs to the piece in play.
	member = donburi.NewComponentType[int]().SetName("member")
)

// The piece in play has these.
var (
	pose      = donburi.NewComponentType[poseData]()
	fall      = donburi.NewComponentType[fallData]()
	lockDelay = donburi.NewComponentType[lockDelayData]()
)

// The world has one of each of these.
var (
	field   = donburi.NewComponentType[fieldData]()
	queue   = donburi.NewComponentType[[]shape]().SetName("queue") // the next piece first
	reserve = donburi.NewComponentType[reserveData]()
	tally   = donburi.NewComponentType[tallyData]()
)

type poseData struct {
	shape       shape
	state       state
	column, row int // of the top left corner of its box
}

type fallData struct {
	progress   int // toward the next row, which is rowDistance away
	softDropAt int // the tick of the last Down, or 0
}

type lockDelayData struct {
	grounded bool // it cannot descend
	touched  bool // it has been grounded since it reached the lowest row
	waited   int  // ticks on the ground since the last restart
	restarts int  // used since it reached the lowest row
	lowest   int  // the lowest row that any of its blocks has been in
}

// fieldData is the visible size. The hidden rows have negative numbers.
type fieldData struct{ columns, rows int }

type reserveData struct {
	shape shape // or none
	used  bool  // since the last lock
}

type tallyData struct {
	rows     int // removed in the whole game
	lastRows int // removed by the last lock
}
