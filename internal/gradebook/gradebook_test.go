package gradebook_test

import (
	"bytes"
	"encoding/csv"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/internal/catalog"
	"puyo64/internal/gradebook"
	"puyo64/internal/gradebook/classtest"
	"puyo64/internal/intake"
	"puyo64/lang"
)

var modes = catalog.Modes()

func bookOf(t *testing.T, text string) gradebook.Book {
	t.Helper()
	item, err := intake.Sorter{Modes: modes}.Sort("", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return gradebook.Of(item.Lines, modes)
}

// rowsOf returns the rows of a text's CSV, with bars between their cells.
func rowsOf(t *testing.T, text string) (rows []string) {
	t.Helper()
	file, hasMark := bytes.CutPrefix(bookOf(t, text).CSV(lang.Language{}), []byte("\ufeff"))
	records, err := csv.NewReader(bytes.NewReader(file)).ReadAll()
	if err != nil || !hasMark {
		t.Fatalf("%v in %q", err, file)
	}
	for _, record := range records {
		rows = append(rows, strings.Join(record, "|"))
	}
	return rows
}

func expectRows(t *testing.T, got []string, want ...string) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestHandInsOfBothVersionsStillMakeTheirTable(t *testing.T) {
	expectRows(t, rowsOf(t, readFile(t, "testdata/hand-ins-2.txt"))[1:],
		"민아|first try|later try|with help|missed|not tried|3|",
		"Jun|first try|first try|first try|first try|first try|5|"+
			"first tried under another name on that machine · begun under the name Jnu")
	rows := rowsOf(t, readFile(t, "../intake/testdata/class-lost-link.txt"))
	solved := strings.Repeat("|solved", 10) + "|10|"
	expectRows(t, rows[1:], "Pupil1"+solved, "Pupil3"+solved,
		"Pupil2"+strings.Repeat("|", 12)+"line 2, Pupil2: it has lost its link: ask for the whole line again")
}

func TestANameStaysText(t *testing.T) {
	set := classtest.NewSet(t, 1)
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+Mina": "'+Mina", "-A1": "'-A1", "@SUM(A1)": "'@SUM(A1)", "a;=B1": "a;'=B1", "＝A1": "'＝A1",
		"007": "'007", "3-12": "'3-12", `Kim, "Min"`: `Kim, "Min"`, "Anne-Marie": "Anne-Marie", "": "No name",
	} {
		expectRows(t, rowsOf(t, set.Line(set.HandIn(name, "1")))[1:], want+"|first try|1|")
	}
}

func TestAPupilWhoHandsInTwiceHasOneRowAndNamesakesHaveTwo(t *testing.T) {
	set := classtest.NewSet(t, 2)
	whole := set.HandIn("Mina", "11")
	half := whole
	half.Games = whole.Games[:1]
	idle := set.Line(set.HandIn("Jun", "x."))
	text := set.Line(whole) + set.Line(set.HandIn("Mina", "2x")) + set.Line(half) + idle + idle
	expectRows(t, rowsOf(t, text)[1:], "Mina|first try|first try|2|also handed in on line 3", "Mina|later try|missed|1|",
		"Jun|missed|not tried|0|also handed in on line 4")
}

func TestEachSetHasItsOwnColumns(t *testing.T) {
	short, long := classtest.NewSet(t, 1), classtest.NewSet(t, 2)
	text := short.Line(short.HandIn("Mina", "1")) + long.Line(long.HandIn("Jun", "x1")) + long.Line(long.HandIn("Mina", "?2"))
	expectRows(t, rowsOf(t, text)[1:], "Mina|first try|with help|later try|3|", "Jun||missed|first try|1|")
}

func TestTheFactThatMostPupilsMissedComesFirst(t *testing.T) {
	set := classtest.NewSet(t, 3)
	text := ""
	for _, work := range []string{"12x", "11?", "1.2", "1.."} {
		text += set.Line(set.HandIn(work, work))
	}
	table := bookOf(t, text).Tables[0]
	want := []gradebook.Trouble{
		{Topic: table.Puzzles[2].Topic, Missed: 3, Tried: 3}, {Topic: table.Puzzles[1].Topic, Missed: 1, Tried: 2},
	}
	if got := table.Troubles(); !slices.Equal(got, want) || !strings.Contains(got[0].Topic, " × ") {
		t.Errorf("got %v, want %v", got, want)
	}
}

// BenchmarkThreeHundredHandIns also reports the longest stretch of work in which a frame could not have had its turn.
func BenchmarkThreeHundredHandIns(b *testing.B) {
	text := []byte(classtest.NewSet(b, 20).Class(300))
	var longest time.Duration
	for b.Loop() {
		last := time.Now()
		giveWay := func() bool {
			longest = max(longest, time.Since(last))
			last = time.Now()
			return true
		}
		item, err := intake.Sorter{Modes: modes, KeepGoing: giveWay}.Sort("", text)
		book := gradebook.Of(item.Lines, modes)
		if err != nil || len(book.Tables[0].Pupils) != 300 {
			b.Fatal(err, book.Others[0].Refusal())
		}
		book.Tables[0].Troubles()
		giveWay()
	}
	b.ReportMetric(longest.Seconds()*1000, "ms-longest-stretch")
}
