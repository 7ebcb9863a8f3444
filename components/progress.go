package components

import "github.com/yohamta/donburi"

// Status is how a game stands.
type Status uint8

// The statuses. A Cleared game waits for the player to continue; the ones after it are final.
const (
	Playing Status = iota
	Cleared
	Won
	Lost
	Drawn
)

// Over reports whether the game has ended.
func (s Status) Over() bool { return s > Cleared }

func (s Status) String() string {
	return [...]string{"playing", "stage-clear", "won", "lost", "drawn"}[s]
}

// ProgressData is what every game has, whatever its rules.
type ProgressData struct {
	Status Status
	Score  int
}

// Progress exists once in every world.
var Progress = donburi.NewComponentType[ProgressData]().SetName("Progress")
