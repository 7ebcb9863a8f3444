package task

import (
	"cmp"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode"
)

const clean = "name: Take two\ngoal: make 64\npairs: 2- 4+\n+ . . . .\n70 - . . .\n"

func mustParse(t testing.TB, text string) Task {
	t.Helper()
	puzzle, err := ParseOne(text)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle
}

func TestAFileAsPeopleTypeItReadsLikeACleanOne(t *testing.T) {
	swap := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(clean) }
	for name, text := range map[string]string{
		"BOM and CRLF":       "\ufeff" + swap("\n", "\r\n"),
		"tabs":               swap(" ", "\t"),
		"no-break spaces":    swap(" ", "\u00a0"),
		"dashes":             swap("2-", "2−", " - ", " – "),
		"letter case":        swap("name", "NAME", "goal: make", "Goal: MAKE", "pairs", "Pairs"),
		"blank lines":        swap("\n", "\n \n\n"),
		"indented":           swap("\n", "  \n  "),
		"a title":            "My puzzles: volume 1\n==========\nAuthor: me\n\n" + clean,
		"a keyed title":      "Name: My puzzles\nGoal: have fun\n\nPuzzle 1\n" + clean,
		"other comments":     swap("4+\n", "4+\n; the trap\n// is set\nBoard:\n"),
		"a rule below":       clean + "\n-----\n",
		"comments":           swap("4+\n", "4+ # the trap\n# the board\n", "- . . .", "- . . . # floor"),
		"spaced pairs":       swap("2- 4+", "2 -, 4 +"),
		"spaced keys":        swap("goal: ", "goal : ", "pairs: ", "pairs:"),
		"keys in any order":  swap("goal: make 64\npairs: 2- 4+", "pairs: 2- 4+\ngoal: make 64"),
		"empty rows":         swap("4+\n", "4+\n"+strings.Repeat(". . . . .\n", 6)),
		"closing words":      clean + "\nHave fun!\n끝\nhttps://example.org/more\n",
		"long closing words": clean + strings.Repeat("Thank you for playing.\n", 12),
		"the usual laws":     swap("4+\n", "4+\nTarget: 64\nArithmetic: \"Classic\"\nsweeps: No\n"),
		"full-width":         swap("2- 4+", "２－\u3000４＋", "goal:", "ｇｏａｌ：", "70 - .", "７０ － ．"),
		"zero-width spaces":  swap("70", "7\u200b0", "pairs", "\u200bpairs"),
		"a fence":            "Here it is:\n```text\n" + clean + "```\nGood luck!",
		"a tight fence":      "```" + strings.TrimSpace(clean) + "```",
		"a quoted mail":      "> " + swap("\n", "\n> "),
		"spreadsheet cells":  "name:\tTake two\t\t\t\ngoal\tmake 64\t\t\t\npairs:\t2-\t4+\t\t\n\t\t\t\t\n+\t\t\t\t\n70\t-\t\t\t\t\t\n",
		"CSV":                "\"name: Take two\",,,,\ngoal:,make 64,,,\npairs:,\"2-, 4+\",,,\n+,,,,\n70,-,,,\n",
		"semicolons":         "name;Take two;;;\ngoal: make 64;;;;\npairs;2-;4+;;\n+;;;;\n70;-;.;.;.\n",
		"tabs to indent":     swap("\n", "\n\t", " ", "\t"),
		"no last newline":    strings.TrimSpace(clean),
	} {
		if got, err := ParseOne(text); err != nil || got.String() != clean {
			t.Errorf("%s: got %q, %v", name, got.String(), err)
		}
	}
}

func TestAMistakeIsNamedWithItsLine(t *testing.T) {
	for _, c := range []struct{ old, new, says string }{
		{"make 64", "make lots", `line 2: "make lots" is not a goal`},
		{"make 64", "make 1", "line 2: a target is a number from 2 to 1000000"},
		{"make 64", "make 70", "line 5: a block cannot be 70"},
		{"make 64", "make 4", "line 3: a block cannot be 4"},
		{"make 64", "make 64\ntarget: 10", "line 3: the goal and the target disagree: 64 and 10"},
		{"4+\n", "4+\narithmetic: new\n", `line 4: arithmetic is "classic" or "school"`},
		{"4+\n", "4+\nsweeps: maybe\n", `line 4: write "yes" or "no"`},
		{"70 - . . .", "7O - 2 + 4", `line 5: "7O" is not a block`},
		{"goal: make 64\n", "", `line 1: the puzzle that begins here has no "goal:"`},
		{"pairs: 2- 4+\n", "", `line 1: the puzzle that begins here has no "pairs:"`},
		{"pairs:", "pears:", `line 3: there is no key "pears"`},
		{"2- 4+", "", "line 3: a puzzle has 1 to 100 pairs"},
		{"2- 4+", strings.Repeat("2+ ", 101), "line 3: a puzzle has 1 to 100 pairs"},
		{"4+", "4%", `line 3: "4%" is not a pair`},
		{"4+", "64+", "line 3: a block cannot be 64"},
		{"4+\n", "4+\npar: few\n", "line 4: par is a number"},
		{"4+\n", "4+\npar: 3\n", "line 4: par 3 is more than"},
		{"70 - . . .", "\n70 - . .", "line 6: a row has 5 cells"},
		{"70 - . . .", "70 - 2 . .", "line 5: the board is not at rest: 70 − 2 = 68"},
		{"+ . . . .", ". . . 8 .", "line 4: the board is not at rest: nothing holds up the 8"},
		{"+ . . . .\n", strings.Repeat("+ . . . .\n", 7), "line 4: the top row must be empty"},
		{"+ . . . .\n", strings.Repeat(". . . . .\n", 20), "line 12: a board has at most 8 rows"},
		{"- . . .\n", "- . . .\ngoal: make 64\n", `line 6: a second "goal:"`},
		{"make 64\npairs: 2- 4+\n+ . . . .\n70", "bring it down\npairs: 2-\n60", "line 2: the board meets this goal"},
		{"Take two", strings.Repeat("long ", 300), "line 1: longer than the limit"},
		{"70 - . . .\n", "70 - . . .\n" + strings.Repeat("name:\n", MaxPuzzles), "more than the limit of 10000 puzzles"},
	} {
		if _, err := ParseOne(strings.Replace(clean, c.old, c.new, 1)); err == nil || !strings.Contains(err.Error(), c.says) {
			t.Errorf("with %.40q: got %v, want %s", c.new, err, c.says)
		}
	}
}

func TestAMistakeSpoilsOnlyItsOwnPuzzle(t *testing.T) {
	entries, err := Parse([]byte("chapter: One\n" + clean + "name: No. #2\ngoal: win\nchapter: Two\n" + clean))
	if err != nil || len(entries) != 3 {
		t.Fatalf("got %d puzzles, %v", len(entries), err)
	}
	for i, want := range []struct {
		name, chapter string
		broken        bool
	}{{"Take two", "One", false}, {"No. #2", "One", true}, {"Take two", "Two", false}} {
		if got := entries[i]; got.Name != want.name || got.Chapter != want.chapter || (got.Err != nil) != want.broken {
			t.Errorf("puzzle %d is %q in %q with %v, want %+v", i+1, got.Name, got.Chapter, got.Err, want)
		}
	}
}

func TestAHeadingBetweenPuzzlesIsNoRow(t *testing.T) {
	entries, err := Parse([]byte(clean + "\nPuzzle 2 (a harder one)\n" + clean))
	if err != nil || len(entries) != 2 || entries[0].Err != nil || entries[0].String() != clean {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestALawIsNeverPassedOver(t *testing.T) {
	const law = "arithmetic: school\n"
	for text, want := range map[string]string{
		law + "\n" + clean:                     "line 1: this line stands outside",
		"name: Year 4\n" + law + "\n" + clean:  "line 2: this line stands outside",
		clean + "\n" + law + clean:             "line 7: this line stands outside",
		clean + "chapter: Two\n" + law + clean: "line 7: this line stands outside",
	} {
		entries, err := Parse([]byte(text))
		if err != nil || !strings.HasPrefix(fmt.Sprint(entries[len(entries)-1].Err), want) {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
	for _, text := range []string{
		clean + law + "\n" + clean,
		clean + "Arithmetic = \"school\"\n" + clean,
		"Target: Year 4\n" + strings.Replace(clean, "4+\n", "4+\n\n"+law+"\n", 1) + clean,
	} {
		entries, err := Parse([]byte(text))
		if err != nil || !strings.Contains(entries[0].String(), law) || cmp.Or(entries[0].Err, entries[1].Err) != nil {
			t.Errorf("%q: got %+v, %v", text, entries, err)
		}
	}
}

func TestOtherFilesAreNoCollection(t *testing.T) {
	for _, text := range []string{"", "# nothing yet\n", "Name: A warehouse\n#####\n#@$.#\n#####\n", "[[stage]]\ngoal = 100\n"} {
		if entries, err := Parse([]byte(text)); err == nil {
			t.Errorf("%q has %d puzzles", text, len(entries))
		}
	}
}

func TestGoalWordings(t *testing.T) {
	for want, wordings := range map[string][]string{
		"make 64":                    {"make 64", "Make a 64!", "64", "get one 64", "make64"},
		"make 100":                   {"make 100", "100"},
		"make 2500":                  {"make 2,500"},
		"make 1000000":               {"make 1,000,000"},
		"make two 400s":              {"make 2 400s", "make two 400"},
		"make 5":                     {"make 5"},
		"make two 64s":               {"make two 64s", "make 2 64's", "make 2x64", "make 2 × 64"},
		"make three 10s":             {"make three 10s"},
		"make two 64s in one drop":   {"make two in one drop", "two 64s at once", "Make 2 64s with a single move."},
		"make three 24s in one drop": {"make three 24s in one drop"},
		"nothing over 64": {
			"nothing over 64", "bring down", "bring it down", "bring down a number that is over 64",
			"leave no number above 64", "bring 70 down to 64",
		},
		"nothing over 20": {"nothing over 20"},
		"leave no number": {"leave no number", "No numbers left", "clear all the numbers", "clear"},
		"score 20":        {"score 20", "Score 20 points"},
		"": {
			"make 2 400", "make 1 200.",
			"", "make", "make two", "make ten", "make 0 64s", "make 64 in one drop", "make 24 at once", "make 2.5",
			"make -5", "make 1/2", "clear the board", "bring 72 down to 60", "bring 70 down to ten",
			"bring it down below fifty", "bring it down by half", "nothing over nine", "score 0",
		},
	} {
		for _, text := range wordings {
			goal, target, err := parseGoal(text)
			got := ""
			if err == nil {
				got = goal.Text(cmp.Or(target, 64))
			}
			if got != want {
				t.Errorf("%q is %q, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestFilesThatWereJoinedReadAsOne(t *testing.T) {
	entries, err := Parse([]byte("\ufeff" + clean + "\n\ufeff" + clean))
	if err != nil || len(entries) != 2 || entries[0].String() != clean || entries[1].String() != clean {
		t.Errorf("got %+v, %v", entries, err)
	}
}

func TestAPuzzleCarriesItsOwnLaws(t *testing.T) {
	const want = "name: A\ngoal: leave no number\ntarget: 24\narithmetic: school\nover_dies: yes\nsweeps: yes\n" +
		"pairs: 4x 64/ 2x\n64 / x x .\n"
	puzzle := mustParse(t, "name: A\npairs: 4 ×, 64÷ 2X\n64 ÷ × X .\n"+
		"sweeps: true\nOVER_DIES: yes\narithmetic: School\ngoal: clear\ntarget: 24")
	if got := puzzle.String(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzParse holds that what is read is harmless to print, is written as it reads back, and can be searched.
func FuzzParse(f *testing.F) {
	f.Add([]byte(clean))
	f.Add([]byte("\ufeffTitle\r\nChapter: A\r\nNAME: \x1b[2J\r\nauthor: B\r\nguide: C\r\ngoal: two at once\r\npairs: 2 +, 8−\r\npar: 2\r\n*\t62 . . 56\r\n"))
	f.Add([]byte("goal: clear\npairs: 4-\n4 . . . .\nname:\ngoal: bring down\npairs: 8-\n72 . . . ."))
	f.Add([]byte("goal: make two 24s\narithmetic: school\nsweeps: yes\npairs: 4x 2÷\n6 / . . 64"))
	f.Fuzz(func(t *testing.T, file []byte) {
		entries, _ := Parse(file)
		for _, entry := range entries {
			if shown := entry.Name + entry.Chapter + entry.Author + entry.Guide; strings.ContainsFunc(shown, unicode.IsControl) {
				t.Fatalf("%q has a control code", shown)
			}
			if entry.Err != nil {
				continue
			}
			entry.Chapter = ""
			if again := mustParse(t, entry.String()); !reflect.DeepEqual(again, entry.Task) {
				t.Fatalf("%q reads back as %q", entry.String(), again.String())
			}
			_, _ = entry.Shortest(2)
		}
	})
}
