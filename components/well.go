package components

import (
	"strconv"

	"github.com/yohamta/donburi"
)

// Phase says which system has work to do. The methods of [WellData] name the ways between phases:
//
//	Idle ─Serve→ Control ─Land→ Settle ─Settled→ Resolve ─Resolved→ Ready ─Halt→ Idle
//	                              ↑                 │
//	                              └Unsettle─ Reveal ←Show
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

var phaseNames = [...]string{"Settle", "Resolve", "Reveal", "Ready", "Control", "Idle"}

func (p Phase) String() string {
	if int(p) >= len(phaseNames) {
		return "Phase " + strconv.Itoa(int(p))
	}
	return phaseNames[p]
}

// WellData is the state of play round the blocks.
type WellData struct {
	Phase       Phase
	Wait        int    // ticks for which the well holds still, so that the player sees what happened
	FallCounter int    // the pair's way to its next row: it gains the stage's speed in each tick
	Stage       int    // from 1
	Waves       int    // merged since the last landing
	Expression  string // of the last wave, until the next landing
	LooseDelay  int    // ticks before loose blocks fall another row
	Busy        int    // ticks since the board was last at rest, without the player in control
	Unsettled   int    // how often in those ticks it was made to fall and merge again
}

// Serve gives the player control of a pair that has just appeared.
func (w *WellData) Serve() { w.Phase = Control }

// Land ends the player's control, and forgets the last drop's waves and timers.
func (w *WellData) Land() { *w = WellData{Phase: Settle, Stage: w.Stage} }

// Settled says that nothing is left to fall.
func (w *WellData) Settled() { w.Phase = Resolve }

// Show counts a wave that has merged, and holds its results on show for so many ticks.
func (w *WellData) Show(expression string, ticks int) {
	w.Phase = Reveal
	w.Wait = ticks
	w.Waves++
	w.Expression = expression
}

// Unsettle has the blocks fall and merge again. Call it after adding, changing or removing blocks
// while no pair is in play.
func (w *WellData) Unsettle() {
	w.Phase = Settle
	w.Unsettled++
}

// Resolved says that nothing is left to merge.
func (w *WellData) Resolved() { w.Phase = Ready }

// Halt leaves the well as it is until a pair is served.
func (w *WellData) Halt() {
	w.Phase = Idle
	w.Busy = 0
	w.Unsettled = 0
}

// Deal is a pair that is yet to appear, with the column of its left block.
type Deal struct {
	Number int
	Sign   Sign
	Column int
	// Kinds are components that the number's block and the operator's block arrive with, or nil.
	// One from systems.NewKind makes that half a new kind of block.
	Kinds [2]donburi.IComponentType
	// Serial numbers the pairs of a stage from 1, as each comes into the player's sight. It is 0 until then.
	Serial int
}

// TallyData counts over a whole game. Landing a pair and vanishing a target each count themselves,
// so a system only reads it.
type TallyData struct {
	Landed   int // pairs
	Vanished int // targets
}

var (
	// Well is the phase and its timers.
	Well = donburi.NewComponentType[WellData]().SetName("Well")
	// Queue is the coming pairs that the player may see, the next one first.
	Queue = donburi.NewComponentType[[]Deal]().SetName("Queue")
	// Tally is the game's counts.
	Tally = donburi.NewComponentType[TallyData]().SetName("Tally")
)
