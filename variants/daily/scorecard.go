package daily

import (
	"fmt"
	"strconv"
	"time"

	"github.com/yohamta/donburi"

	"puyo64/components"
	"puyo64/engine"
)

// pairsPerMark is how many pairs one character of the shared line stands for.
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

// scorecard notes when each 64 was made.
func scorecard(w *engine.World) {
	for _, event := range w.Events() {
		if event.Kind == engine.Vanished {
			engine.The(w, card).made[currentMark(w)]++
		}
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
		Share:   fmt.Sprintf("64 PuyoPuyo %s [%s] %d", engine.The(w, card).day, marks(w), score),
	}
}

// marks has a character for each ten pairs: the 64s made, "-" for none, "x" if never reached.
func marks(w *engine.World) []byte {
	var text []byte
	for i, made := range engine.The(w, card).made {
		if i > currentMark(w) {
			text = append(text, 'x')
		} else {
			text = append(text, "-123456789"[min(made, 9)])
		}
	}
	return text
}
