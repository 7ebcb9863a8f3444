package practice

import (
	"math/rand/v2"

	"puyo64/app/internal/screens/ui"
	"puyo64/engine"
	"puyo64/internal/practice"
)

// stars is the most that a set or a skill can earn.
const stars = 3

// set is ten puzzles on some skills. Its tries are in the log, so one that was left goes on after a reload.
type set struct {
	shell  *ui.Shell
	menu   *skillMenu
	skills []engine.Skill
	id     uint64
	log    practice.Log
	tries  []practice.Try // of this set
	random engine.Rand
}

func newSet(m *skillMenu, skills []engine.Skill) *set {
	library := m.Shell.Library
	t := &set{shell: m.Shell, menu: m, skills: skills, id: rand.Uint64(), log: library.Practice()}
	seed := rand.Uint64()
	if library.Seed != nil {
		seed = *library.Seed + uint64(len(t.log.Tries))
	}
	t.random = engine.NewRand(seed)
	last := t.log.LastSet(idsOf(skills))
	if len(last) > 0 && len(last) < practice.SetSize {
		t.id = last[0].Set
		t.tries = last
	}
	return t
}

// question is a puzzle that has been made for a set.
type question struct {
	practice.Choice
	skill engine.Skill
}

// showNext makes a puzzle in the background, and shows it unless the player has left the screen that is now on top.
func (t *set) showNext() {
	asker := t.shell.Top()
	t.shell.CancelJobs(asker)
	t.prepare(asker, func(q question) {
		if t.shell.Top() == asker {
			t.show(q)
		}
	})
}

// prepare chooses the next question from the log as it stands, and makes its puzzle in a screen's job.
func (t *set) prepare(owner ui.Screen, ready func(question)) {
	trainer := t.menu.entry.Trainer
	choice := t.log.Next(t.skills, &t.random)
	seed := t.random.Uint64()
	t.shell.StartJob(owner, func(j *ui.Job) {
		level, ok := choice.Level, true
		if level == "" {
			level, ok = trainer.Ask(choice.Question, seed, j.KeepGoing)
		}
		if !ok {
			return // the job was cancelled
		}
		choice = choice.Asked(trainer.QuestionOf(level))
		choice.Level = level
		j.Post(func() { ready(question{Choice: choice, skill: t.menu.skillsNamed(choice.Skill)[0]}) })
	})
}

func (t *set) show(q question) {
	screen, err := newAttempt(t, q)
	if err != nil { // only a stored revisit can be at fault, and a miss keeps it from coming straight back
		t.note(t.newTry(q))
		t.shell.BackTo(t.menu)
		t.shell.NotifyError(err)
		return
	}
	t.shell.BackTo(t.menu, screen)
}

// newTry returns a try that is missed until it is known to be right.
func (t *set) newTry(q question) practice.Try {
	try := practice.Try{
		ID: rand.Uint64(), At: t.log.Stamp(t.shell.Library.Now()), Set: t.id,
		Skill: q.Skill, Topic: q.Topic, Fact: q.Fact, Pairs: q.Pairs, Difficulty: q.Difficulty, Outcome: practice.Missed,
	}
	if len(t.skills) > 1 {
		try.Mix = idsOf(t.skills)
	}
	return try
}

// note logs a try, or the new outcome of the last one.
func (t *set) note(try practice.Try) {
	last := len(t.tries) - 1
	if last >= 0 && t.tries[last].ID == try.ID {
		t.tries = t.tries[:last]
	}
	t.tries = append(t.tries, try)
	t.log = t.shell.Library.Store.AddPractice(practice.Log{Pupil: t.log.Pupil, Tries: []practice.Try{try}})
}

func (t *set) isDone() bool { return len(t.tries) >= practice.SetSize }

func countRight(tries []practice.Try) (right int) {
	for _, try := range tries {
		if try.Outcome == practice.Right {
			right++
		}
	}
	return right
}

// streak returns how many of the last of some tries were right.
func streak(tries []practice.Try) (length int) {
	for length < len(tries) && tries[len(tries)-1-length].Outcome == practice.Right {
		length++
	}
	return length
}
