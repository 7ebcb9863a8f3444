package climb

import (
	"slices"

	"github.com/yohamta/donburi"

	"puyo64/engine"
)

const (
	offered  = 3 // twists between two rounds
	mostHeld = 5
)

// offersData is the choice between two rounds.
type offersData struct {
	ids []string
	// taking is the offer that has been chosen, while the player decides which twist to give up for it.
	taking string
}

var offers = donburi.NewComponentType[offersData]().SetName("Offers")

// offerTwists draws the offers before the coming round, and warns of the hazards that are near.
func offerTwists(w *engine.World, run *progressData) {
	stock := slices.Clone(w.Stock())
	random := engine.NewRand(thisRound(w).offerSeed)
	engine.Shuffle(&random, stock)
	var ids []string
	for _, twist := range stock {
		if len(ids) < offered && canOffer(w, twist) {
			ids = append(ids, twist.ID)
		}
	}
	for _, id := range slices.Concat(ids, thisRound(w).hazards) {
		w.Emit(engine.Event{Kind: engine.Met, Text: id})
	}
	engine.Attach(w, offers, offersData{ids: ids})
	run.step = choosing
	if len(ids) == 0 {
		run.step = opening
	}
}

// canOffer reports whether a twist goes with all that the player holds, and with every hazard of the run.
func canOffer(w *engine.World, twist *engine.Plugin) bool {
	clashes := func(r round) bool { return slices.ContainsFunc(allStocked(w, r.hazards), twist.ConflictsWith) }
	return !twist.Hazard && w.CanAddPlugin(twist.ID) == nil && !slices.ContainsFunc((*engine.The(w, plan)).rounds[:], clashes)
}

// answerOffer carries out the player's answer. The items are numbered as [choice] lists them.
func answerOffer(w *engine.World, run *progressData) {
	item, answered := w.Answered()
	offer := engine.The(w, offers)
	isFull := len(run.held) == mostHeld
	switch {
	case !answered:
	case offer.taking != "" && item < mostHeld:
		w.RemovePlugin(run.held[item])
		run.held = slices.Delete(run.held, item, item+1)
		take(w, run, offer.taking)
	case offer.taking != "": // back to the offers
		offer.taking = ""
	case item < len(offer.ids) && isFull:
		offer.taking = offer.ids[item]
	case item < len(offer.ids):
		take(w, run, offer.ids[item])
	case item == len(offer.ids) && isFull: // the player keeps what they have
		run.step = opening
	}
}

func take(w *engine.World, run *progressData, id string) {
	addPlugin(w, id)
	run.held = append(run.held, id)
	run.step = opening
}
