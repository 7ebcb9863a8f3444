package practice

import (
	"slices"

	"puyo64/app/internal/input"
	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screens/play"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/view"
)

const progressKey engine.Key = "p"

// summary ends a set, over its last puzzle.
type summary struct {
	last  *attempt
	guard play.ResultGuard
}

func newSummary(last *attempt) *summary {
	return &summary{last: last, guard: play.GuardResult(last.set.shell.Now())}
}

func (m *summary) Enter() {}

func (m *summary) Act(intent input.Intent) {
	t := m.last.set
	switch {
	case intent.Key == engine.KeyEsc:
		t.shell.Back()
	case !m.guard.Admit(false, t.shell.Now()):
	case intent.Key == engine.KeyEnter, intent.Key == engine.KeySpace:
		t.menu.play(idsOf(t.skills)...)
	case intent.Key == progressKey:
		t.shell.BackTo(t.menu, newProgress(t.menu, t.skills[0]))
	}
}

func (m *summary) Draw(picture *view.Screen) {
	t := m.last.set
	s, right := t.shell, countRight(t.tries)
	m.last.Draw(picture)
	picture.Keys = nil
	dialog := &view.Dialog{Mood: view.Glad, Title: s.Say("%d of %d right", right, len(t.tries)), Lines: m.lines()}
	dialog.Stars = view.Stars{Earned: starsFor(right), Of: stars}
	if dialog.Stars.Earned == stars {
		dialog.Mood = view.Triumphant
	}
	dialog.Keys = []view.KeyHint{
		s.KeyHint(engine.KeyEnter, s.Say("ten more")), s.KeyHint(progressKey, s.Say("my progress")), escape(s),
	}
	picture.Dialog = dialog
}

// starsFor gives them all for eight, which is what the puzzles are chosen for, and one for finishing.
func starsFor(right int) int {
	switch {
	case right >= 8:
		return stars
	case right >= 6:
		return stars - 1
	}
	return 1
}

func (m *summary) lines() (lines []string) {
	const mostSkills = 3
	t := m.last.set
	s := t.shell
	var shaky []engine.Fact
	for _, skill := range t.skills {
		played := slices.DeleteFunc(slices.Clone(t.tries), func(try practice.Try) bool { return try.Skill != skill.ID })
		rating := t.log.Rating(skill.ID)
		switch gain := rating.Gain(len(played)); {
		case len(played) == 0 || len(lines) == mostSkills:
		case gain > 0:
			lines = append(lines, s.Say("%s: rating %d, up %d!", skill.Name, rating.Now(), gain))
		default:
			lines = append(lines, s.Say("%s: rating %d", skill.Name, rating.Now()))
		}
		shaky = append(shaky, t.log.Facts(skill, practice.Shaky)...)
	}
	facts := len(practice.FactsOf(t.skills[0]))
	if len(t.skills) == 1 && facts > 0 {
		lines = append(lines, s.Say("You know %d of its %d facts.", len(t.log.Facts(t.skills[0], practice.Known)), facts))
	}
	if len(shaky) > 0 {
		lines = append(lines, s.Say("To work on: %s", spell(shaky)))
	}
	return lines
}

// spell writes the first few different facts, with their results.
func spell(facts []engine.Fact) string {
	const most = 3
	var sums []string
	for _, fact := range facts {
		if len(sums) < most && !slices.Contains(sums, fact.String()) {
			sums = append(sums, fact.String())
		}
	}
	return describe.Join(sums, ", ")
}
