package gradebook

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"puyo64/internal/intake"
	"puyo64/lang"
)

// byteOrderMark tells a spreadsheet that the file is UTF-8. Without it, Hangul opens as nonsense.
const byteOrderMark = "\ufeff"

// CSV returns a header, and then a row for each pupil: their name, a column for each puzzle of each set, how many they
// solved, and a note. A line that cannot be opened has a row too, whose note says why.
func (b Book) CSV(language lang.Language) []byte {
	file := bytes.NewBufferString(byteOrderMark)
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	header := b.header(language)
	records := [][]string{header}
	for _, row := range b.rows() {
		records = append(records, b.record(row, language))
	}
	for _, line := range b.Others {
		if line.Err != nil {
			records = append(records, refusedRecord(line, len(header), language))
		}
	}
	_ = writer.WriteAll(records) // A buffer takes every write.
	return file.Bytes()
}

func (b Book) header(language lang.Language) []string {
	header := []string{language.Say("Name")}
	for _, table := range b.Tables {
		for _, puzzle := range table.Puzzles {
			heading := puzzle.Heading()
			if len(b.Tables) > 1 {
				heading = strings.TrimSpace(language.Say("%s (set %s)", table.Title, table.Set)) + " " + heading
			}
			header = append(header, withoutFormula(heading))
		}
	}
	return append(header, language.Say("Puzzles solved"), language.Say("Note"))
}

// row is one pupil's hand-in of each set.
type row struct {
	name    string
	byTable map[*Table]Pupil
}

// rows joins the tables by name. Pupils who have the same name are joined in the order of the text.
func (b Book) rows() []*row {
	var rows []*row
	named := map[string][]*row{}
	for _, table := range b.Tables {
		namesakes := map[string]int{}
		for _, pupil := range table.Pupils {
			n := namesakes[pupil.Name]
			namesakes[pupil.Name]++
			if n == len(named[pupil.Name]) {
				rows = append(rows, &row{name: pupil.Name, byTable: map[*Table]Pupil{}})
				named[pupil.Name] = append(named[pupil.Name], rows[len(rows)-1])
			}
			named[pupil.Name][n].byTable[table] = pupil
		}
	}
	return rows
}

func (b Book) record(r *row, language lang.Language) []string {
	record := []string{nameCell(r.name, language)}
	var notes []string
	solved := 0
	for _, table := range b.Tables {
		pupil, handedIn := r.byTable[table]
		if !handedIn {
			record = append(record, make([]string, len(table.Puzzles))...)
			continue
		}
		for _, level := range pupil.Report.Rows {
			record = append(record, level.Outcome.Words(language))
		}
		solved += pupil.Report.Solved
		notes = append(notes, pupil.Notes(language)...)
	}
	return append(record, strconv.Itoa(solved), withoutFormula(strings.Join(slices.Compact(notes), " · ")))
}

// Notes returns what a teacher should know of a row, beyond its outcomes.
func (p Pupil) Notes(language lang.Language) []string {
	notes := p.Report.Remarks(language)
	for _, number := range p.Replaces {
		notes = append(notes, language.Say("also handed in on line %d", number))
	}
	return notes
}

func refusedRecord(line intake.Line, columns int, language lang.Language) []string {
	record := make([]string, columns)
	record[0] = nameCell(line.Name, language)
	record[columns-1] = withoutFormula(language.Explain(line.Refusal()))
	return record
}

// nameCell also keeps a spreadsheet from making a number or a date of a name such as 007 or 3-12.
func nameCell(name string, language lang.Language) string {
	cell := withoutFormula(cmp.Or(name, language.Say("No name")))
	if !strings.ContainsFunc(cell, unicode.IsLetter) && !strings.HasPrefix(cell, "'") {
		return "'" + cell
	}
	return cell
}

// formulaStart matches what begins a formula: in a cell, or after a semicolon, at which some spreadsheets split cells.
var formulaStart = regexp.MustCompile(`(^|;)([\s"]*[-=+@－＝＋＠])`)

// withoutFormula puts an apostrophe before a formula, which is the spreadsheets' own sign for text.
func withoutFormula(text string) string { return formulaStart.ReplaceAllString(text, "$1'$2") }
