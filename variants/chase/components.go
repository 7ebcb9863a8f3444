package chase

import (
	"github.com/yohamta/donburi"

	"puyo64/components"
)

// tile is a place in the maze. Each thing has one, as its components.Position.
type tile = components.PositionData

// Things that never move.
var (
	wall   = donburi.NewTag("wall")
	gate   = donburi.NewTag("gate")
	tunnel = donburi.NewTag("tunnel")
	bean   = donburi.NewTag("bean")
	gold   = donburi.NewTag("gold")                           // on a bean
	prize  = donburi.NewComponentType[int]().SetName("prize") // the ticks for which it stays
)

// Things that move have motion, and are the runner or a monster.
var (
	motion  = donburi.NewComponentType[motionData]()
	runner  = donburi.NewComponentType[runnerData]()
	monster = donburi.NewComponentType[monsterData]()
	// route has a monster walk the shortest way, into the pen or out of it.
	route = donburi.NewComponentType[distances]().SetName("route")
)

// The world has one of each of these.
var (
	inForce  = donburi.NewComponentType[figures]().SetName("inForce") // this round's figures
	campaign = donburi.NewComponentType[campaignData]()
	maze     = donburi.NewComponentType[mazeData]()
	life     = donburi.NewComponentType[lifeData]()
	escape   = donburi.NewComponentType[escapeData]()
	pen      = donburi.NewComponentType[penData]()
)

// motionData places a mover between tiles. Its Position is the nearest one, and it can be off
// that tile's centre only along its heading, so one of x and y is always whole.
type motionData struct {
	heading direction
	along   int  // past the centre, or short of it if negative; at most half a tileLength
	from    tile // where it was before its last move
}

type runnerData struct {
	wish  direction // the last key, to be followed at the first opening
	stall int       // ticks for which it stops to chew
	moved bool      // whether it moved in this tick
	meal  meal      // eaten in this tick
}

// meal is the kind of bean that the player ate.
type meal uint8

const (
	noMeal meal = iota
	plainMeal
	goldMeal
)

type monsterData struct {
	role  role
	state state
	wait  int // ticks left while it is recovering
}

// state decides where a monster heads, and who wins a meeting.
type state uint8

// All states after the first two are kinds of waiting to be born, in which a monster is harmless
// and ignores the player.
const (
	chasing state = iota
	escaping
	returning  // eaten, and on its way to the pen
	recovering // in the pen for a set time
	queued     // in the pen until enough beans are eaten
	leaving
)

type campaignData struct {
	round, rounds int
	lives         int  // with the one in play
	firstLives    int  // as the game began
	rewarded      bool // the extra life has been given
}

type mazeData struct {
	things [rows][columns]donburi.Entity // the index of what never moves
	beans  int                           // left, with the gold ones
}

// lifeData starts afresh with each life and round, as do escapeData and penData.
type lifeData struct {
	phase    phase
	wait     int // ticks until the phase ends by itself
	wave     int // an even one is for scattering, an odd one for chasing
	waveTime int // ticks spent in it
}

type escapeData struct {
	left   int // ticks
	caught int // monsters eaten since the last gold bean
}

type penData struct {
	beans int // eaten since a queued monster last left
	idle  int // ticks since either of those things happened
}
