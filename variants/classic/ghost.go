package classic

import (
	"strings"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/view"
)

// fillGhost shows what a drop would do now. It leaves the ghost empty if that cannot be known.
func fillGhost(w *engine.World, b *view.Board) {
	ghost := &b.Ghost
	pair, ok := systems.PairOf(w)
	if !ok {
		return
	}
	ghost.Fleeting = !systems.ForeseenByLaws(w)
	forecast, ok := systems.Foresee(w)
	if !ok {
		return
	}
	laws := engine.The(w, systems.Rules).Laws
	ghost.Tiles = append(ghost.Tiles,
		blockTile(laws, pair.Left, view.At(forecast.Landing[0])),
		blockTile(laws, pair.Right, view.At(forecast.Landing[1])))
	for _, at := range forecast.Removed {
		ghost.Removed = append(ghost.Removed, view.At(at))
	}
	fillMerges(laws, forecast, ghost)
	for _, effect := range forecast.Effects {
		plugin := w.Plugin(effect.Plugin)
		if plugin != nil && !plugin.Quiet {
			ghost.Lines = append(ghost.Lines, describeEffect(b.Language, plugin, effect))
		}
	}
}

// describeEffect says what a plugin does in a drop and its share of the score, as in "Bomb: takes 5, +10".
func describeEffect(language lang.Language, plugin *engine.Plugin, effect systems.Effect) string {
	var deeds []string
	switch {
	case effect.Words != "":
		deeds = append(deeds, language.Translate(effect.Words))
	case effect.Removed > 0:
		deeds = append(deeds, language.Say("takes %d", effect.Removed))
	}
	if effect.Points > 0 {
		deeds = append(deeds, "+"+rules.Numeral(effect.Points))
	}
	if effect.Points < 0 {
		deeds = append(deeds, rules.Numeral(effect.Points))
	}
	name := language.Translate(plugin.Name)
	if len(deeds) == 0 {
		return name
	}
	return name + ": " + strings.Join(deeds, ", ")
}

func fillMerges(laws rules.Laws, forecast systems.Forecast, ghost *view.Ghost) {
	for i, merge := range forecast.Merges {
		ghost.Lines = append(ghost.Lines, merge.Expression)
		if ghost.Mark != view.Hit { // a hit is the news, whatever merges after it
			ghost.Mark = markOf(merge, laws.Target)
			ghost.MarkedLine = i
			ghost.Result = resultTile(laws, merge)
		}
	}
}

func markOf(merge systems.ForeseenMerge, target int) view.Mark {
	switch {
	case merge.Fate == rules.Vanishes:
		return view.Hit
	case merge.Fate == rules.Dies:
		return view.Zero
	case merge.Result > target:
		return view.Over
	}
	return view.Under
}

func resultTile(laws rules.Laws, merge systems.ForeseenMerge) view.Tile {
	if merge.NoResult {
		return noResultTile(view.At(merge.At))
	}
	return numberTile(laws, merge.Result, view.At(merge.At))
}
