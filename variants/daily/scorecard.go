package daily

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/systems"
)

// pairsPerMark is how many pairs one square of the shared line stands for.
const pairsPerMark = 10

type cardData struct {
	day  string
	made [ration / pairsPerMark]int // 64s
}

// card is the story of the game, to share without giving a move away.
var card = donburi.NewComponentType[cardData]()

// dayOf names a game by its date, or by its seed if that is no date.
func dayOf(seed uint64) string {
	digits := strconv.FormatUint(seed, 10)
	day, err := time.Parse("20060102", digits)
	if err != nil {
		return "#" + digits
	}
	return day.Format(time.DateOnly)
}

// titleOf words the name that dayOf gives, if that is a date.
func titleOf(name string, language lang.Language) string {
	day, err := time.Parse(time.DateOnly, name)
	if err != nil {
		return name
	}
	return language.Date(day)
}

// scorecardPlugin notes when each 64 was made.
func scorecardPlugin() engine.Plugin {
	note := func(w *engine.World) { engine.The(w, card).made[currentMark(w)] += w.CountEvents(engine.Vanished) }
	return engine.Plugin{
		ID:      "scorecard",
		Name:    "Scorecard",
		Quiet:   true,
		Changes: engine.ScoreOnly,
		Systems: []engine.System{{When: systems.OnVanished, Run: note}},
	}
}

func currentMark(w *engine.World) int {
	return (engine.The(w, components.Tally).Landed - 1) / pairsPerMark
}

func result(w *engine.World) engine.Result {
	score := w.Progress().Score
	return engine.Result{
		Amounts: []engine.Amount{{Value: score, Unit: engine.Points}},
		Rank:    []int{score},
		Share:   fmt.Sprintf("64 PuyoPuyo %s %s %d", engine.The(w, card).day, marks(w), score),
	}
}

// squares stand for no 64, one, two, and more. They need no telling of red from green.
var squares = []string{"⬛", "🟦", "🟨", "🟥"}

const neverReached = "⬜"

// marks is a small picture of the game, with a square for each ten pairs.
func marks(w *engine.World) string {
	var picture strings.Builder
	for i, made := range engine.The(w, card).made {
		if i > currentMark(w) {
			picture.WriteString(neverReached)
		} else {
			picture.WriteString(squares[min(made, len(squares)-1)])
		}
	}
	return picture.String()
}
