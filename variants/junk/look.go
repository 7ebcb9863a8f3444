package junk

import (
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/view"
)

// Draw marks the columns that junk will fall in, and returns a panel that says how much and when.
func Draw(w *engine.World, b *view.Board) view.Panel {
	if Pending(w) == 0 {
		return view.Panel{Label: b.Say("Junk"), Value: "0", Note: b.Say("none coming")}
	}
	var threatened [rules.MaxColumns]bool
	soonest := NoticePairs
	for block := range w.All(pending) {
		threatened[columnOf(w, block)] = true
		soonest = min(soonest, pairsUntilFall(w, block))
	}
	for column, marked := range threatened {
		if marked {
			mark := view.Tile{At: view.Cell(column, 0), Shape: view.Dead, Style: view.Faint | view.Junk}
			b.Tiles = slices.Insert(b.Tiles, 0, mark) // under the other tiles, for the pair passes over it
		}
	}
	note := b.Say("falls now")
	if soonest > 0 {
		note = b.Count(soonest, "after %d pair", "after %d pairs")
	}
	return view.Panel{Role: view.Warning, Label: b.Say("Junk"), Value: strconv.Itoa(Pending(w)), Note: note}
}
