package climb

import (
	"slices"
	"strings"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/lang"
	"puyo64/view"
)

// choice words the offers, or the question of which twist to give up for one.
func choice(w *engine.World, language lang.Language) (engine.Choice, bool) {
	run := engine.The(w, progress)
	if run.step != choosing {
		return engine.Choice{}, false
	}
	offer, held := engine.The(w, offers), allStocked(w, run.held)
	if offer.taking != "" {
		return whichToGiveUp(language, held, stocked(w, offer.taking)), true
	}
	twists := allStocked(w, offer.ids)
	question := engine.Choice{
		Title: language.Say("Take a twist"),
		Text:  outlook(w, language),
		Best:  bestOffer(held, twists),
	}
	for _, twist := range twists {
		question.Items = append(question.Items, cardOf(language, twist, held))
	}
	if len(held) == mostHeld {
		question.Items = append(question.Items, view.Item{Form: view.AsButton, Label: language.Say("Keep my five")})
	}
	return question, true
}

func whichToGiveUp(language lang.Language, held []*engine.Plugin, taking *engine.Plugin) engine.Choice {
	question := engine.Choice{
		Title: language.Say("Give up which?"),
		Text:  language.Say("%s: %s", language.Translate(taking.Name), language.Translate(taking.Summary)),
	}
	question.Best, _ = bestPlace(held, taking)
	for i, twist := range held {
		others := slices.Concat([]*engine.Plugin{taking}, held[:i], held[i+1:])
		question.Items = append(question.Items, cardOf(language, twist, others))
	}
	question.Items = append(question.Items, view.Item{Form: view.AsButton, Label: language.Say("Back to the offers")})
	return question
}

// cardOf shows a twist, in a colour that says whether it changes the board, and names a held one that it suits.
func cardOf(language lang.Language, twist *engine.Plugin, held []*engine.Plugin) view.Item {
	card := view.Item{
		Form:    view.AsCard,
		Label:   language.Translate(twist.Name),
		Detail:  language.Translate(twist.Summary),
		Picture: twist.Picture,
		Hue:     view.Cyan,
	}
	if twist.Changes == engine.ScoreOnly {
		card.Hue = view.Pink
	}
	i := slices.IndexFunc(held, func(other *engine.Plugin) bool { return bot.Suit(twist, other) })
	if i >= 0 {
		card.Value = language.Say("suits %s", language.Translate(held[i].Name))
	}
	return card
}

// outlook tells of the coming round and its hazards or, if it has none to make room for, of what the player holds.
func outlook(w *engine.World, language lang.Language) string {
	run, next := engine.The(w, progress), thisRound(w)
	sentences := []string{
		language.Say("Round %d: make %d from %s, for %d points.", run.round+1, next.target, next.spell(), next.goal),
	}
	for _, hazard := range allStocked(w, next.hazards) {
		sentences = append(sentences, language.Say("Hazard: %s.", language.Translate(hazard.Name)), language.Translate(hazard.Summary))
	}
	if len(run.held) > 0 && len(next.hazards) == 0 {
		sentences = append(sentences, language.Say("You hold %s.", namesOf(w, language, run.held)))
	}
	return strings.Join(sentences, " ")
}

func namesOf(w *engine.World, language lang.Language, ids []string) string {
	var names []string
	for _, twist := range allStocked(w, ids) {
		names = append(names, language.Translate(twist.Name))
	}
	return strings.Join(names, ", ")
}
