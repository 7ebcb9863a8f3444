package climb

import (
	"strconv"
	"strings"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/twists"
	"puyo64/variants/classic"
	"puyo64/view"
)

// guide says what this round's hazard does. At the first height it also teaches the run, a sentence at a time.
// A round has a guide from its first pair to its last or none at all, so that the well keeps its size.
func guide(w *engine.World, b *view.Board) string {
	run, now := engine.The(w, progress), thisRound(w)
	var warnings []string
	for _, hazard := range allStocked(w, now.hazards) {
		warnings = append(warnings, b.Language.Translate(hazard.Summary))
	}
	switch {
	case len(warnings) > 0 || (*engine.The(w, plan)).height > foothills:
		return strings.Join(warnings, " ")
	case run.round == 0:
		return firstLesson(w, b)
	case run.round == 1 && roundScore(w) == 0:
		return b.Say("Before you drop, your twist shows its share.")
	case run.round == 1:
		return secondLesson(w, b)
	}
	return ""
}

func firstLesson(w *engine.World, b *view.Board) string {
	now := thisRound(w)
	switch engine.The(w, components.Tally).Vanished {
	case 0:
		return b.Say("Make exactly %d. There is no clock.", now.target)
	case 1:
		return b.Say("Reach %d points before the pairs run out.", now.goal)
	}
	return b.Say("A result over %d becomes a dead block.", now.target)
}

// secondLesson names the coming hazard, so that its badge is found on a screen with no colour too.
func secondLesson(w *engine.World, b *view.Board) string {
	coming := comingHazards(w)
	if len(coming) == 0 {
		return b.Say("Before you drop, your twist shows its share.")
	}
	return b.Say("%s is a hazard, and comes next round.", namesOf(w, b.Language, coming))
}

func banner(w *engine.World, b *view.Board) view.Banner {
	run := engine.The(w, progress)
	switch w.Progress().Status {
	case components.Cleared:
		return view.Banner{Title: b.Say("Round %d clear!", run.cleared), Lines: []string{
			b.Count(PairsLeft(w), "%[2]d points, with %[1]d pair to spare", "%[2]d points, with %[1]d pairs to spare", roundScore(w)),
			b.Say("Spare pairs add %d to the run's score.", spareBonus(w)),
		}}
	case components.Won:
		return view.Banner{Title: b.Say("The summit!"), Lines: story(w, b)}
	case components.Lost:
		short := b.Say("Round %d of %d, %d points short", run.round+1, rounds, pointsNeeded(w))
		return view.Banner{Title: b.Say("The climb ends"), Lines: append([]string{downfall(w, b), short}, story(w, b)...)}
	}
	return view.Banner{}
}

// downfall says why a round was lost.
func downfall(w *engine.World, b *view.Board) string {
	if PairsLeft(w) > 0 {
		return b.Say("A block lay above the line.")
	}
	return b.Say("The pairs ran out.")
}

// story tells of a whole run: the targets of its cleared rounds, its twists and its best drop.
func story(w *engine.World, b *view.Board) []string {
	run := engine.The(w, progress)
	var lines, targets []string
	for _, cleared := range (*engine.The(w, plan)).rounds[:run.cleared] {
		targets = append(targets, strconv.Itoa(cleared.target))
	}
	if len(targets) > 0 {
		lines = append(lines, b.Say("Cleared: %s", strings.Join(targets, " · ")))
	}
	if len(run.held) > 0 {
		lines = append(lines, b.Say("Twists: %s", namesOf(w, b.Language, run.held)))
	}
	best := engine.The(w, recap).best
	switch {
	case best.sum != "":
		lines = append(lines, b.Say("Best drop: %d points, by %s", best.points, best.sum))
	case best.points > 0:
		lines = append(lines, b.Say("Best drop: %d points", best.points))
	}
	return append(lines, b.Say("Score %d", w.Progress().Score))
}

func lessons() []view.Card {
	return []view.Card{
		{
			Title: "Twelve rounds",
			Text: "Each round of Climb has its own target, a ration of pairs and a score to reach. " +
				"Times and division go first, as at school, and a result over the target dies.",
			Pictures: []view.Picture{row(&slopes[1][1], "3 x 6 . .")},
		},
		{
			Title: "Twists",
			Text: "Between rounds you take one twist in three, and can hold five. " +
				"Every third round has a hazard, which you see a round ahead.",
			Pictures: []view.Picture{twists.Ember().Picture, twists.Twins().Picture, twists.Echo().Picture},
		},
	}
}

// row pictures one written row of blocks in the colours of a round.
func row(s *sums, blocks string) view.Picture {
	board, err := s.config().ParseBoard([]string{blocks})
	if err != nil {
		panic(err)
	}
	return classic.Picture(&board)
}
