package components

import "github.com/yohamta/donburi"

// Phase says which system has work to do. From a landing a well goes round Settle, Resolve
// and Reveal until a pass changes nothing, and only then is it Ready.
type Phase uint8

// The phases.
const (
	Settle  Phase = iota // loose blocks fall
	Resolve              // all is down: the next wave may merge
	Reveal               // a wave's results are on show
	Ready                // at rest, to be judged
	Control              // the player steers a pair
	Idle                 // judged, with no pair in play
)

// WellData is the state of play round the blocks.
type WellData struct {
	Phase       Phase
	Wait        int    // ticks left before the phase goes on
	FallCounter int    // gains the stage's speed in each tick of control
	Stage       int    // from 1
	Waves       int    // merged since the last landing
	Expression  string // of the last wave, until the next landing
}

// Deal is a pair that is yet to appear, with the column of its left block.
type Deal struct {
	Number int
	Sign   Sign
	Column int
}

// TallyData counts over a whole game.
type TallyData struct {
	Landed   int // pairs
	Vanished int
}

var (
	// Well is the phase and its clocks.
	Well = donburi.NewComponentType[WellData]()
	// Queue is the coming pairs that the player may see, the next one first.
	Queue = donburi.NewComponentType[[]Deal]()
	// Tally is the game's counts.
	Tally = donburi.NewComponentType[TallyData]()
)
