package editor

import (
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/rules"
	"puyo64/variants/puzzle/internal/skill"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/variants/puzzle/internal/words"
)

// The characters that can be typed. Four bytes of each still fit a line of a file.
const (
	maxName  = 40
	maxGuide = 140
	maxQueue = 200
)

var goals = []task.Goal{
	{Kind: task.Make, Count: 1},
	{Kind: task.Make, Count: 2},
	{Kind: task.Make, Count: 3},
	{Kind: task.MakeAtOnce, Count: 2},
	{Kind: task.MakeAtOnce, Count: 3},
	{Kind: task.BringDown},
	{Kind: task.Clear},
}

// Details is part of [engine.Draft].
func (d *draft) Details(l lang.Language) []engine.Detail {
	return []engine.Detail{
		wordsDetail(l.Say("Title"), l.Say("The name in the list."), &d.Name, maxName),
		wordsDetail(l.Say("Guide"), l.Say("A sentence that stays beside the board."), &d.Guide, maxGuide),
		wordsDetail(l.Say("Author"), l.Say("Who made it."), &d.Author, maxName),
		{Label: l.Say("Goal"), Value: l.Word(words.Goal(&d.Task)), Step: d.stepGoal},
		{
			Label: l.Say("Target"), Value: strconv.Itoa(d.Target()), Help: l.Say("The result that vanishes."),
			Type: d.typeTarget, MaxLength: len(strconv.Itoa(task.MaxTarget)),
		},
		{
			Label: l.Say("Pairs"), Value: task.PairsText(d.Pairs), Help: l.Say("The whole queue, as in 2+ 4- 3x 2/."),
			Type: d.typePairs, MaxLength: maxQueue,
		},
		d.orderDetail(l),
		d.skillDetail(l),
		d.resultsDetail(l),
		{
			Label: l.Say("Rules"), Value: l.Word(words.Rules(d.Board.Laws())), Step: d.stepRules,
			Help: l.Say("In Endless a result over the target dies, and one that vanishes sweeps."),
		},
	}
}

func wordsDetail(label, help string, text *string, maxLength int) engine.Detail {
	set := func(typed string) error {
		*text = task.Tidy(typed)
		return nil
	}
	return engine.Detail{Label: label, Value: *text, Help: help, Type: set, MaxLength: maxLength}
}

func (d *draft) orderDetail(l lang.Language) engine.Detail {
	detail := engine.Detail{Label: l.Say("Arithmetic"), Step: d.switchOrder}
	if d.Board.Laws().Order == rules.SchoolOrder {
		detail.Value = l.Say("School")
		detail.Help = l.Say("Plus and minus go from the left.")
	} else {
		detail.Value = l.Say("Classic")
		detail.Help = l.Say("Additions go first, and minus is a distance.")
	}
	return detail
}

func (d *draft) skillDetail(l lang.Language) engine.Detail {
	detail := engine.Detail{Label: l.Say("Skill"), Value: l.Say("None"), Help: l.Say("Suggestions keep to it.")}
	if d.Skill != nil {
		detail.Value = l.Word(d.Skill.Name)
	}
	detail.Step = func(by int) {
		d.Skill = ring(append([]*skill.Skill{nil}, skill.All...), d.Skill, by)
		d.Fact = skill.Fact{}
	}
	return detail
}

func (d *draft) resultsDetail(l lang.Language) engine.Detail {
	detail := engine.Detail{Label: l.Say("Results"), Value: l.Say("Shown"), Step: func(int) { d.Hidden = !d.Hidden }}
	detail.Help = l.Say("If they are hidden, the player does the sums, whatever their settings.")
	if d.Hidden {
		detail.Value = l.Say("Hidden")
	}
	return detail
}

// ring returns the item so many places from another, going round. One that is not listed counts as the first.
func ring[T comparable](items []T, from T, by int) T {
	i := max(slices.Index(items, from), 0) + by
	return items[(i%len(items)+len(items))%len(items)]
}

func (d *draft) stepGoal(by int) {
	d.Goal = ring(goals, d.Goal, by)
	d.Par = 0
}

func (d *draft) changeLaws(change func(*rules.Laws)) {
	laws := d.Board.Laws()
	change(&laws)
	d.SetLaws(laws)
	d.Par = 0
}

func (d *draft) switchOrder(by int) {
	d.changeLaws(func(laws *rules.Laws) {
		laws.Order = ring([]rules.Order{rules.ClassicOrder, rules.SchoolOrder}, laws.Order, by)
	})
}

func (d *draft) stepRules(by int) {
	type choice struct{ overDies, sweeps bool }
	choices := []choice{{false, false}, {true, true}, {true, false}, {false, true}}
	d.changeLaws(func(laws *rules.Laws) {
		next := ring(choices, choice{laws.OverDies, laws.Sweeps}, by)
		laws.OverDies = next.overDies
		laws.Sweeps = next.sweeps
	})
}

func (d *draft) typeTarget(text string) error {
	target, err := task.ParseTarget(text)
	if err == nil {
		d.changeLaws(func(laws *rules.Laws) { laws.Target = target })
	}
	return err
}

func (d *draft) typePairs(text string) error {
	pairs, err := task.ParsePairs(task.Tidy(text))
	if err == nil {
		d.Pairs = pairs
		d.Par = 0
		d.moveTo(d.cursor)
	}
	return err
}
