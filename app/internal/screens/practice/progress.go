package practice

import (
	"slices"
	"strconv"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/view"
)

// progress shows one skill at a time: its grid of facts, or its rating's history.
type progress struct {
	ui.Menu
	skills *skillMenu
	skill  engine.Skill
	log    practice.Log
	charts bool // the rating is on show in place of the grid
}

func newProgress(skills *skillMenu, skill engine.Skill) *progress {
	s := skills.Shell
	p := &progress{skills: skills, skill: skill, log: s.Library.Practice()}
	p.Menu = ui.Menu{Shell: s, Title: s.Say("My progress"), Build: p.buildItems, Decorate: p.addPictures}
	return p
}

func (p *progress) buildItems() []ui.Item {
	s := p.Shell
	p.Subtitle = s.Word(p.skill.Summary)
	shaky := p.log.Facts(p.skill, practice.Shaky)
	if len(shaky) > 0 {
		p.Subtitle = s.Say("To work on: %s", spell(shaky))
	}
	items := []ui.Item{ui.Dial(s.Say("Skill"), s.Word(p.skill.Name), s.Word(p.skill.Legend), p.turn)}
	rating := p.log.Rating(p.skill.ID)
	if rating.Tries() > 0 && len(p.skill.Facts) > 0 {
		row := ui.Link(s.Say("Rating"), s.Say("Switch between its graph and the facts."), func() { p.charts = !p.charts })
		row.Value = describeRating(rating)
		items = append(items, row)
	}
	return append(items, ui.Link(s.Say("Practise it"), "", func() { p.skills.play(p.skill.ID) }))
}

// turn goes to another skill that the pupil has played, or that shares a fact with one.
func (p *progress) turn(step int) {
	met := slices.DeleteFunc(slices.Clone(p.skills.entry.Trainer.Skills()), func(skill engine.Skill) bool {
		isWhole := len(skill.Rows) > 1 && len(p.log.Standings(skill.Topic)) > 0
		return skill.ID != p.skill.ID && p.log.Rating(skill.ID).Tries() == 0 && !isWhole
	})
	p.charts = false
	p.skill = met[ui.Wrap(slices.Index(idsOf(met), p.skill.ID), step, len(met))]
}

func (p *progress) addPictures(picture *view.Screen) {
	if p.charts || len(p.skill.Facts) == 0 {
		picture.Chart = p.chart()
	} else {
		picture.Sheet = p.grid()
	}
}

// chart returns nil for a skill that has no rating yet.
func (p *progress) chart() *view.Chart {
	const shown, step = 100, 50
	s, rating := p.Shell, p.log.Rating(p.skill.ID)
	if rating.Tries() == 0 {
		return nil
	}
	values := rating.History[max(rating.Tries()-shown, 0):]
	return &view.Chart{
		Title:  s.Say("Rating %s", describeRating(rating)),
		Values: values,
		Low:    (slices.Min(values) - 1) / step * step,
		High:   (slices.Max(values)/step + 1) * step,
		Last:   s.Count(rating.Tries(), "%d puzzle", "%d puzzles"),
	}
}

// grid has a cell for each fact. The states differ by their labels as well as by colour.
func (p *progress) grid() *view.Sheet {
	s, standings := p.Shell, p.log.Standings(p.skill.Topic)
	count := func(state practice.State) int { return len(p.log.Facts(p.skill, state)) }
	sheet := &view.Sheet{Columns: numerals(p.skill.Columns)}
	sheet.Title = s.Say("%d known · %d shaky · %d unmet", count(practice.Known), count(practice.Shaky), count(practice.Unmet))
	for i, facts := range p.skill.Facts {
		row := view.SheetRow{Heading: strconv.Itoa(p.skill.Rows[i])}
		for _, fact := range facts {
			row.Cells = append(row.Cells, cellOf(fact, standings[fact.Sum].State()))
		}
		sheet.Rows = append(sheet.Rows, row)
	}
	return sheet
}

func cellOf(fact engine.Fact, state practice.State) view.SheetCell {
	switch {
	case fact.Sum == "":
		return view.SheetCell{}
	case state == practice.Known:
		return view.SheetCell{Label: strconv.Itoa(fact.Cell), Hue: view.Green}
	case state == practice.Shaky:
		return view.SheetCell{Label: "?", Hue: view.Orange}
	}
	return view.SheetCell{Label: "·"}
}

func numerals(numbers []int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, strconv.Itoa(n))
	}
	return texts
}
