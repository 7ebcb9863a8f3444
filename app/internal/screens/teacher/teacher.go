// Package teacher is the screens on which a set is made for a class, and handed out.
package teacher

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"puyo64/app/internal/library"
	"puyo64/app/internal/screens/offer"
	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/view"
)

// Open shows the skills that a set can be made on, and the way to check hand-ins. The library must have a trainer.
func Open(s *ui.Shell) {
	order := &engine.SetOrder{Count: 10, Pairs: 1}
	var items []ui.Item
	for _, skill := range s.Library.Trainer().Skills() {
		items = append(items, offer.Skill(s, skill, func() { openOrder(s, skill, order) }))
	}
	items = append(items, offer.CheckHandIns(s).As(view.AsButton))
	s.Open(&ui.Menu{
		Shell:    s,
		Title:    s.Say("Teachers"),
		Subtitle: s.Say("Choose a skill, and get a set for your class."),
		Build:    func() []ui.Item { return items },
	})
}

// counts are the sizes of set on offer.
var counts = []int{5, 10, 15, 20, 30}

// orderMenu sets the details of a set, and has it made.
type orderMenu struct {
	ui.Menu
	skill    engine.Skill
	order    *engine.SetOrder // which lasts from one skill to the next
	isMaking bool
}

func openOrder(s *ui.Shell, skill engine.Skill, order *engine.SetOrder) {
	m := &orderMenu{skill: skill, order: order}
	m.Menu = ui.Menu{Shell: s, Title: s.Word(skill.Name), Subtitle: s.Word(skill.Summary), Build: m.buildItems}
	m.Decorate = func(picture *view.Screen) {
		if m.isMaking {
			picture.Progress = &view.Progress{Label: s.Say("Making the puzzles…")}
		}
	}
	s.Open(m)
}

func (m *orderMenu) buildItems() []ui.Item {
	s, order := m.Shell, m.order
	dial := func(label, value, detail string, adjust func(step int)) ui.Item {
		return ui.Dial(label, value, detail, func(step int) {
			m.stop()
			adjust(step)
		})
	}
	results := s.Say("hidden")
	if order.ShowsResults {
		results = s.Say("shown")
	}
	items := []ui.Item{
		ui.Link(s.Say("Make the set"), s.Say("You get a link, a QR code and a sheet to print."), m.makeSet),
		dial(s.Say("Puzzles"), strconv.Itoa(order.Count), "", func(step int) {
			order.Count = counts[ui.Wrap(slices.Index(counts, order.Count), step, len(counts))]
		}),
		dial(s.Say("Pairs in each"), strconv.Itoa(order.Pairs), s.Say("More pairs need more planning."), func(step int) {
			order.Pairs = 1 + ui.Wrap(order.Pairs-1, step, engine.MaxQuestionPairs)
		}),
	}
	if m.skill.ShowsResults {
		return items
	}
	detail := s.Say("While they are hidden, the pupil does the sum before the drop.")
	return append(items, dial(s.Say("Results"), results, detail, func(int) { order.ShowsResults = !order.ShowsResults }))
}

func (m *orderMenu) stop() {
	m.Shell.CancelJobs(m)
	m.isMaking = false
}

func (m *orderMenu) makeSet() {
	s, order := m.Shell, *m.order
	order.Skills = []string{m.skill.ID}
	order.Seed = rand.Uint64()
	if s.Library.Seed != nil {
		order.Seed = *s.Library.Seed
	}
	m.stop()
	m.isMaking = true
	trainer, modes := s.Library.Trainer(), s.Library.EngineModes()
	s.StartJob(m, func(j *ui.Job) {
		j.KeepGoing()
		var item intake.Item
		file, err := trainer.Set(order, j.KeepGoing)
		if err == nil {
			item, err = intake.Sorter{Modes: modes, KeepGoing: j.KeepGoing}.Sort("", []byte(file))
		}
		j.Post(func() {
			m.isMaking = false
			if err != nil {
				s.NotifyError(err)
				return
			}
			OpenHandout(s, m.keep(item.Content))
		})
	})
}

// keep puts a new set under Opened, with its skill as its title. A second one is given a number.
func (m *orderMenu) keep(set links.Content) *library.Entry {
	s := m.Shell
	set.Title = m.Title
	set, _ = s.Library.Keep(set, s.Language) // Levels are kept as their own text, which cannot fail.
	return s.Library.EntryFor(set)
}
