// Package practice is the screens of a mode with an [engine.Trainer]: the skills, sets of ten puzzles, and progress.
package practice

import (
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/view"
)

// skillMenu is the front screen. Every puzzle is shown right above it.
type skillMenu struct {
	ui.Menu
	entry *library.Entry
	log   practice.Log
}

// Open shows the skills, and begins a set if one of them has the given ID.
func Open(s *ui.Shell, entry *library.Entry, skill string) {
	m := &skillMenu{entry: entry}
	m.Menu = ui.Menu{Shell: s, Title: s.Translate(entry.Name), Build: m.buildItems}
	m.Subtitle = s.Say("Ten puzzles at your own level. There is no clock.")
	s.Open(m)
	m.play(skill)
}

func (m *skillMenu) Enter() {
	m.log = m.Shell.Library.Practice()
	m.Rebuild()
}

// skillsNamed leaves out any that this program does not have.
func (m *skillMenu) skillsNamed(ids ...string) []engine.Skill {
	return slices.DeleteFunc(slices.Clone(m.entry.Trainer.Skills()), func(skill engine.Skill) bool {
		return !slices.Contains(ids, skill.ID)
	})
}

// lastSkills returns those of the latest set.
func (m *skillMenu) lastSkills() []engine.Skill {
	if len(m.log.Tries) == 0 {
		return nil
	}
	return m.skillsNamed(m.log.Tries[len(m.log.Tries)-1].Skills()...)
}

func idsOf(skills []engine.Skill) (ids []string) {
	for _, skill := range skills {
		ids = append(ids, skill.ID)
	}
	return ids
}

func namesOf(s *ui.Shell, skills []engine.Skill) string {
	var names []string
	for _, skill := range skills {
		names = append(names, s.Word(skill.Name))
	}
	return describe.Join(names, ", ")
}

func (m *skillMenu) play(ids ...string) {
	skills := m.skillsNamed(ids...)
	if len(skills) > 0 {
		m.Selected = 0 // where the way back into this set will be
		newSet(m, skills).showNext()
	}
}

func (m *skillMenu) buildItems() []ui.Item {
	s := m.Shell
	var items []ui.Item
	last := m.lastSkills()
	if len(last) > 0 {
		items = append(items, m.continueItem(last))
	}
	for _, skill := range m.entry.Trainer.Skills() {
		items = append(items, m.skillItem(skill))
	}
	items = append(items, ui.Link(s.Say("Mix several"), s.Say("Such as the 6, 7 and 8 tables together."), func() {
		s.Open(m.mixMenu())
	}).As(view.AsButton))
	if len(last) > 0 {
		items = append(items, ui.Link(s.Say("My progress"), s.Say("Your ratings, and the facts that you know."), func() {
			s.Open(newProgress(m, last[0]))
		}).As(view.AsButton))
	}
	return append(items, offer.Pupil(s, func() {}))
}

func (m *skillMenu) continueItem(skills []engine.Skill) ui.Item {
	s := m.Shell
	row := ui.Link(s.Say("Ten more"), namesOf(s, skills), func() { m.play(idsOf(skills)...) })
	row.Note = row.Detail
	done := len(m.log.LastSet(idsOf(skills)))
	if done < practice.SetSize {
		row.Label = s.Say("Continue")
		row.Value = s.Say("%d of %d", done, practice.SetSize)
	}
	return row
}

func (m *skillMenu) skillItem(skill engine.Skill) ui.Item {
	row := offer.Skill(m.Shell, skill, func() { m.play(skill.ID) })
	rating := m.log.Rating(skill.ID)
	if rating.Tries() == 0 {
		return row
	}
	row.Value = describeRating(rating)
	facts := len(practice.FactsOf(skill))
	if facts > 0 {
		row.Stars = view.Stars{Earned: stars * len(m.log.Facts(skill, practice.Known)) / facts, Of: stars}
	}
	return row
}

// describeRating adds an arrow for how the rating has gone over the last set's worth of tries.
func describeRating(rating practice.Rating) string {
	const level = 5 // a change that is too small to call a trend
	arrow := "→"
	switch gain := rating.Gain(practice.SetSize); {
	case gain > level:
		arrow = "↑"
	case gain < -level:
		arrow = "↓"
	}
	return strconv.Itoa(rating.Now()) + " " + arrow
}

// mixMenu lets the pupil tick some skills, and begin a set that draws on them all.
func (m *skillMenu) mixMenu() *ui.Menu {
	s := m.Shell
	ticked := idsOf(m.lastSkills())
	menu := &ui.Menu{Shell: s, Title: s.Say("Mix several")}
	tick := func(id string) {
		i := slices.Index(ticked, id)
		if i < 0 {
			ticked = append(ticked, id)
		} else {
			ticked = slices.Delete(ticked, i, i+1)
		}
		menu.Rebuild()
	}
	menu.Build = func() []ui.Item {
		start := ui.Link(s.Say("Start"), s.Say("Choose some skills first."), func() { m.play(ticked...) })
		if len(ticked) > 0 {
			start.Detail = namesOf(s, m.skillsNamed(ticked...))
		}
		var items []ui.Item
		for _, skill := range m.entry.Trainer.Skills() {
			row := offer.Skill(s, skill, func() { tick(skill.ID) })
			row.Hue = view.Grey
			if slices.Contains(ticked, skill.ID) {
				row.Hue = view.Gold
				row.Value = s.Say("in the mix")
			}
			items = append(items, row)
		}
		return append(items, start.As(view.AsButton))
	}
	return menu
}
