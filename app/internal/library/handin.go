package library

import (
	"cmp"
	"slices"
	"strings"

	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/internal/store"
	"puyo64/lang"
)

// Collection returns the entry's levels as the content of a link.
func (e *Entry) Collection() links.Content {
	c := links.Content{Kind: links.Levels, Mode: e.ID, Title: e.Name}
	if e.Origin.Kind == links.Levels {
		c.Title = cmp.Or(e.Origin.Title, e.Name)
		c.Text = e.Origin.Text
	}
	return c
}

// HandIn returns the entry's collection with the best game of each level that the pupil has solved, and with
// the effort that it took. Each game has the marks that the level's account gives it.
func (l *Library) HandIn(entry *Entry) (links.Content, error) {
	c := entry.Collection()
	c.Kind = links.HandIn
	c.Name = l.Store.Pupil().Name
	c.Effort = l.effortAt(entry)
	tops := l.Tops()
	for i, level := range entry.LevelList() {
		best, solved := entry.Best(tops, i+1)
		if !solved || level.Err != nil {
			continue
		}
		game, err := l.Store.Replay(best)
		if err != nil {
			return c, lang.Errorf("level %d: %w", i+1, err)
		}
		if !slices.ContainsFunc(c.Games, func(other replay.Game) bool { return other.ID == game.ID }) {
			c.Games = append(c.Games, game)
		}
	}
	return c, nil
}

func (l *Library) effortAt(entry *Entry) *links.Effort {
	pupil, subjects := l.Store.Pupil(), l.subjectsOf(entry)
	effort := &links.Effort{}
	for _, subject := range subjects {
		effort.Misses = append(effort.Misses, l.Store.Account(subject).Misses())
	}
	first, isTried := l.Store.FirstToSee(subjects)
	effort.OtherFirst = isTried && first != pupil.ID
	began := l.Store.FirstSeen(subjects, pupil.ID)
	former := l.Store.NameAt(began)
	if !began.IsZero() && !strings.EqualFold(former, pupil.Name) {
		effort.FormerName = former
	}
	return effort
}

// subjectsOf returns the subject of each of an entry's levels, for the pupil who is playing.
func (l *Library) subjectsOf(entry *Entry) []store.Subject {
	var subjects []store.Subject
	for i := range entry.LevelList() {
		subjects = append(subjects, store.Subject{Mode: entry.ID, Rules: entry.Table(i + 1).Rules, Pupil: l.Pupil()})
	}
	return subjects
}

// HasTried reports whether the pupil who is playing has tried any of an entry's levels.
func (l *Library) HasTried(entry *Entry) bool {
	return slices.ContainsFunc(l.subjectsOf(entry), func(subject store.Subject) bool {
		return !l.Store.Account(subject).FirstSeen().IsZero()
	})
}

// IsUnused reports whether nobody has given a name here, or played.
func (l *Library) IsUnused() bool {
	isNameless := !l.Store.IsShared() && l.Store.Pupil().Name == ""
	return isNameless && l.Store.Records().Games+len(l.Store.Saves())+len(l.Practice().Tries) == 0
}

// IsOnSkill reports whether an entry is a collection that was made to practise a skill, as a teacher's set is.
func (l *Library) IsOnSkill(entry *Entry) bool {
	trainer, levels := l.Trainer(), entry.LevelList()
	return trainer != nil && len(levels) > 0 && trainer.QuestionOf(levels[0].Text).Skill != ""
}

// MayBeAnotherPupil reports whether whoever has just opened a set might not be the one who played here last.
func (l *Library) MayBeAnotherPupil(entry *Entry) bool {
	isSchoolwork := l.Store.IsNameConfirmed() || l.IsOnSkill(entry)
	return l.Store.IsShared() || isSchoolwork && l.HasTried(entry)
}
