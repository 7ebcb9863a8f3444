package climb

import (
	"cmp"
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/rules"
	"puyo64/systems"
	"puyo64/variants/classic"
	"puyo64/view"
)

func look(w *engine.World, b *view.Board) {
	run, now := engine.The(w, progress), thisRound(w)
	classic.DrawWell(w, b)
	b.Title = b.Say("Round %d of %d", run.round+1, rounds)
	b.Guide = cmp.Or(b.Guide, guide(w, b))
	b.Left = append(b.Left,
		goalPanel(w, b),
		view.Panel{Label: b.Say("Pairs left"), Value: strconv.Itoa(PairsLeft(w)), Have: PairsLeft(w), Need: ration(w)})
	b.Right = append(b.Right,
		view.Panel{Label: b.Say("Make"), Value: strconv.Itoa(now.target), Note: now.spell()},
		classic.NextPanel(w))
	shown := drawBadges(w, b)
	drawShares(w, b, shown)
	b.Cheer = cheer(w, b, shown)
	b.Banner = banner(w, b)
}

func goalPanel(w *engine.World, b *view.Board) view.Panel {
	goal, score := thisRound(w).goal, roundScore(w)
	return view.Panel{
		Role:  view.Score,
		Label: b.Say("Goal %d", goal),
		Value: strconv.Itoa(score),
		Have:  min(max(score, 0), goal),
		Need:  goal,
	}
}

// drawBadges shows the held twists, this round's hazards and those of the next. It returns their IDs.
func drawBadges(w *engine.World, b *view.Board) []string {
	run := engine.The(w, progress)
	inForce := slices.Concat(run.held, thisRound(w).hazards)
	ids := slices.Concat(inForce, comingHazards(w))
	for i, plugin := range allStocked(w, ids) {
		badge := view.Badge{
			Picture: plugin.Picture,
			Name:    b.Language.Translate(plugin.Name),
			Text:    b.Language.Translate(plugin.Summary),
			Warning: plugin.Hazard,
		}
		if i >= len(inForce) {
			badge.Note = b.Say("soon")
		}
		b.Badges = append(b.Badges, badge)
	}
	return ids
}

// comingHazards returns those that the next round brings.
func comingHazards(w *engine.World) []string {
	next := engine.The(w, progress).round + 1
	if next%hazardInterval != hazardInterval-1 {
		return nil
	}
	return (*engine.The(w, plan)).rounds[next].hazards
}

// drawShares puts a drop's exact score after its sums, and each twist's share on its badge.
func drawShares(w *engine.World, b *view.Board, badges []string) {
	forecast, ok := systems.ForeseeFully(w)
	if !ok {
		return
	}
	ghost := &b.Ghost
	ghost.Fleeting = false // with no clock, only a key changes it
	ghost.Lines = ghost.Lines[:len(forecast.Merges)]
	if forecast.Points != 0 {
		ghost.Lines = append(ghost.Lines, b.Count(forecast.Points, "%d point", "%d points"))
	}
	ghost.Shares = make([]string, len(badges))
	for _, effect := range forecast.Effects {
		i := slices.Index(badges, effect.Plugin)
		if i >= 0 {
			ghost.Shares[i] = shareOf(b, effect)
		}
	}
}

// shareOf says in a word what a plugin adds to a drop.
func shareOf(b *view.Board, effect systems.Effect) string {
	switch {
	case effect.Points > 0:
		return "+" + rules.Numeral(effect.Points)
	case effect.Points < 0:
		return rules.Numeral(effect.Points)
	case effect.Words != "":
		return b.Language.Translate(effect.Words)
	}
	return "!"
}

func cheer(w *engine.World, b *view.Board, badges []string) view.Cheer {
	r := engine.The(w, recap)
	if !r.isOn() {
		return view.Cheer{}
	}
	cheer := view.Cheer{Amount: "+" + rules.Numeral(r.last.points), Badge: -1, Swell: r.beat, Age: r.age}
	if r.beat <= len(r.last.effects) {
		effect := r.last.effects[r.beat-1]
		cheer.Words = b.Language.Translate(w.Plugin(effect.Plugin).Name)
		cheer.Amount = shareOf(b, effect)
		cheer.Badge = slices.Index(badges, effect.Plugin)
	}
	return cheer
}
