// Package gradebook sums up a class's hand-ins as tables of pupil by puzzle, for the screens and for a spreadsheet.
package gradebook

import (
	"cmp"
	"slices"
	"strconv"

	"puyo64/engine"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/replay"
)

// Book holds each line of a text once: in a table, or among the others.
type Book struct {
	Tables []*Table // one for each set of levels, in the order of the text
	// Others are the lines that cannot be opened, and the links that are no hand-ins.
	Others []intake.Line
}

// Table is the hand-ins of one set.
type Table struct {
	Title, Set string
	Puzzles    []Puzzle
	Pupils     []Pupil // in the order of the text
}

// Puzzle is a column of a table.
type Puzzle struct {
	Number int
	Topic  string // see [TopicOf]
}

// Heading returns the puzzle's number and its topic, such as "#3 (7 × 8)".
func (p Puzzle) Heading() string {
	number := "#" + strconv.Itoa(p.Number)
	if p.Topic == number || p.Topic == "" {
		return number
	}
	return number + " (" + p.Topic + ")"
}

// Pupil is a row of a table. Its report has a row for each puzzle.
type Pupil struct {
	intake.Line
	// Replaces has the numbers of the lines on which the same pupil handed in the same work, or less of it.
	Replaces []int
}

// Of sums up the lines of a text. The modes are those that it was sorted for.
func Of(lines []intake.Line, modes []engine.Mode) Book {
	var book Book
	for _, line := range lines {
		if line.Err != nil || line.Content.Kind != links.HandIn {
			book.Others = append(book.Others, line)
			continue
		}
		i := slices.IndexFunc(book.Tables, func(t *Table) bool {
			return t.Set == line.Report.Set && len(t.Puzzles) == len(line.Report.Rows)
		})
		if i < 0 {
			i = len(book.Tables)
			book.Tables = append(book.Tables, newTable(line, modes))
		}
		book.Tables[i].add(line)
	}
	return book
}

func newTable(first intake.Line, modes []engine.Mode) *Table {
	t := &Table{Title: first.Report.Title, Set: first.Report.Set}
	trainer := engine.FindTrainer(modes)
	for _, row := range first.Report.Rows {
		t.Puzzles = append(t.Puzzles, Puzzle{Number: row.Number, Topic: TopicOf(row, trainer)})
	}
	return t
}

// TopicOf returns the fact that a level asks, such as "7 × 8", or else its title. The trainer may be nil.
func TopicOf(row links.Row, trainer engine.Trainer) string {
	if trainer == nil {
		return row.Title
	}
	return cmp.Or(trainer.QuestionOf(row.Text).Fact, row.Title, "#"+strconv.Itoa(row.Number))
}

// add gives one row to a pupil who hands in twice, and a row each to two pupils who have the same name.
func (t *Table) add(line intake.Line) {
	i := slices.IndexFunc(t.Pupils, func(p Pupil) bool { return p.Name == line.Name && isSameWork(p.Line, line) })
	if i < 0 {
		t.Pupils = append(t.Pupils, Pupil{Line: line})
		return
	}
	pupil := &t.Pupils[i]
	if compareProgress(line.Report, pupil.Report) >= 0 {
		pupil.Line, line = line, pupil.Line
	}
	pupil.Replaces = append(pupil.Replaces, line.Number)
}

// isSameWork reports whether two hand-ins of one name have a game in common. No two pupils' games have the same ID.
// One with no game at all is taken for an early one of the same pupil.
func isSameWork(a, b intake.Line) bool {
	if len(a.Content.Games) == 0 || len(b.Content.Games) == 0 {
		return a.Name != ""
	}
	ids := map[string]bool{}
	for _, game := range a.Content.Games {
		ids[game.ID] = true
	}
	return slices.ContainsFunc(b.Content.Games, func(game replay.Game) bool { return ids[game.ID] })
}

// compareProgress puts the later of one pupil's hand-ins last, because solutions and misses only ever grow.
func compareProgress(a, b links.Report) int {
	return cmp.Or(cmp.Compare(a.Solved, b.Solved), cmp.Compare(a.Misses, b.Misses))
}

// Trouble is how a class did at one fact, or at a puzzle that states none.
type Trouble struct {
	Topic string
	// Missed counts the pupils who missed it or needed help, among those who are known to have Tried it.
	Missed, Tried int
}

// Troubles returns what any pupil missed, with what the most pupils missed first.
func (t *Table) Troubles() []Trouble {
	var troubles []Trouble
	columns := map[string][]int{}
	for i, puzzle := range t.Puzzles {
		if columns[puzzle.Topic] == nil {
			troubles = append(troubles, Trouble{Topic: puzzle.Topic})
		}
		columns[puzzle.Topic] = append(columns[puzzle.Topic], i)
	}
	for i := range troubles {
		for _, pupil := range t.Pupils {
			troubles[i].count(pupil.Report.Rows, columns[troubles[i].Topic])
		}
	}
	troubles = slices.DeleteFunc(troubles, func(trouble Trouble) bool { return trouble.Missed == 0 })
	slices.SortStableFunc(troubles, func(a, b Trouble) int { return cmp.Compare(b.Missed, a.Missed) })
	return troubles
}

// count adds one pupil, however many of the puzzles ask the fact.
func (t *Trouble) count(rows []links.Row, columns []int) {
	has := func(outcomes ...links.Outcome) bool {
		return slices.ContainsFunc(columns, func(i int) bool { return slices.Contains(outcomes, rows[i].Outcome) })
	}
	switch {
	case has(links.Missed, links.WithHelp, links.Later):
		t.Missed++
		t.Tried++
	case has(links.FirstTry):
		t.Tried++
	}
}
