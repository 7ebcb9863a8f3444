// Package classtest makes up the hand-ins of a class, for tests and benchmarks.
package classtest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/variants/puzzle"
	"puyo64/view"
)

// Set is a teacher's set on the 7 times table, with a solution of each puzzle.
type Set struct {
	t         testing.TB
	content   links.Content
	solutions []replay.Game
	handedIn  int
}

// NewSet returns the same puzzles for the same count.
func NewSet(t testing.TB, count int) *Set {
	order := engine.SetOrder{Skills: []string{"times-7"}, Count: count, Pairs: 1, Seed: 1}
	file, err := puzzle.Trainer().Set(order, func() bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	s := &Set{t: t, content: links.Content{Kind: links.HandIn, Mode: "puzzle", Title: "Week 3", Text: file}}
	levels, err := s.content.ReadLevels(puzzle.Mode())
	if err != nil {
		t.Fatal(err)
	}
	for i, level := range levels {
		session := enginetest.Start(t, puzzle.Mode(), engine.Setup{Text: level.Text, Level: i + 1})
		solve(session)
		s.solutions = append(s.solutions, replay.Of(session, replay.Label{Mode: "puzzle", Date: time.Unix(2e9, 0)}))
	}
	return s
}

// Answer returns where the pair in play belongs: the column of its left half, and whether that is the operator.
func Answer(w *engine.World) (column int, flipped bool) {
	left := puzzle.Mode().Hint(w, 2).Tiles[0]
	return left.At.X / view.Unit, left.Shape == view.Operator
}

func solve(s *engine.Session) {
	press := func(actions ...engine.Action) {
		for s.Step(actions...); !s.Awaiting(); {
			s.Step()
		}
	}
	press()
	column, flipped := Answer(s.World())
	if flipped {
		press(engine.Flip)
	}
	press(engine.Left) // from where a pair is dealt to the first column
	for range column {
		press(engine.Right)
	}
	press(engine.Drop)
}

// HandIn returns the hand-in of a new pupil. Their work has a sign for each puzzle, as the table shows it:
// 1 for the first try, 2 for a later one, ? for help, x for a miss, and . for no try.
func (s *Set) HandIn(name, work string) links.Content {
	s.handedIn++
	c := s.content
	c.Name = name
	c.Effort = &links.Effort{Misses: make([]int, len(s.solutions))}
	for i, sign := range work {
		if strings.ContainsRune("2x", sign) {
			c.Effort.Misses[i] = 1
		}
		if strings.ContainsRune("12?", sign) {
			game := s.solutions[i]
			game.ID = fmt.Sprintf("pupil-%d-puzzle-%d", s.handedIn, i)
			game.Assisted = sign == '?'
			c.Games = append(c.Games, game)
		}
	}
	return c
}

// Line returns what a pupil sends of a hand-in, with its line end.
func (s *Set) Line(c links.Content) string {
	report, err := c.Report(puzzle.Mode())
	if err != nil {
		s.t.Fatal(err)
	}
	link, err := c.Link("https://example.org/64/")
	if err != nil {
		s.t.Fatal(err)
	}
	return report.Line(lang.Language{}) + " " + link + "\n"
}

// Class returns the lines of so many pupils, who mostly do well.
func (s *Set) Class(pupils int) string {
	names := []string{"Mina", "김민수", "Alexandra Papadopoulou", "José", "이서연", "Tom", "Zoë"}
	const signs = "1111111111222??xx."
	random := engine.NewRand(1)
	var text strings.Builder
	for i := range pupils {
		work := make([]byte, len(s.solutions))
		for j := range work {
			work[j] = signs[random.Intn(len(signs))]
		}
		c := s.HandIn(fmt.Sprint(names[i%len(names)], " ", i+1), string(work))
		c.Effort.OtherFirst = i%8 == 3
		text.WriteString(s.Line(c))
	}
	return text.String()
}
