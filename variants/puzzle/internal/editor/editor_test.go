package editor

import (
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/lang"
	"puyo64/textfile"
	"puyo64/variants/puzzle/internal/task"
	"puyo64/view"
)

func always() bool { return true }

func open(t testing.TB, text string) *draft {
	t.Helper()
	d, err := Editor{}.Open(text)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	return d.(*draft)
}

// sketch spells a draft's pairs and rows on one line.
func sketch(d *draft) string {
	return strings.Join(append([]string{task.PairsText(d.Pairs)}, d.Board.Lines()...), " | ")
}

func TestTyping(t *testing.T) {
	for keys, want := range map[string]string{
		"5 6":                           "4+ | 56 . . . .",
		"0 7 0":                         "4+ | 70 . . . .",
		"5 6 right left 8":              "4+ | 8 . . . .",
		"1 2 8 backspace":               "4+ | 12 . . . .",
		"1 2 3 4 5 6 7":                 "4+ | 123456 . . . .",
		"8 up up up x right d right =":  "4+ | x . . . . | 8 * + . .",
		"8 up / down backspace":         "4+ | / . . . .",
		"8 up - up backspace backspace": "4+",
		"9 right space right space":     "4+ | 9 9 9 . .",
		"right right right right right 1 6 x down - d down space":     "16x 16- 16-",
		"right right right right right down 2 up backspace backspace": "2+",
	} {
		d := open(t, "")
		for key := range strings.FieldsSeq(keys) {
			d.Press(engine.Key(key))
		}
		if got := sketch(d); got != want {
			t.Errorf("%s: got %q, want %q", keys, got, want)
		}
	}
}

func TestPointingPaintsAndTheKeypadTypes(t *testing.T) {
	d := open(t, "")
	for _, at := range [][2]int{
		{1, 2}, {2, keypadRow}, {4, keypadRow + 1}, // a block in the second column, and "30"
		{3, 0}, {3, 1}, // a drag paints two more
		{5, 3}, {2, task.Rows}, {-1, 0}, {0, rows}, // walls, and beyond the board
		{7, 5}, {6, keypadRow + 1}, // another pair, and "/"
	} {
		d.Point(view.Cell(at[0], at[1]))
	}
	if got, want := sketch(d), "4+ 4/ | . . . 30 . | . 30 . 30 ."; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhateverIsDoneCanBeOpenedAgainAndDrawn(t *testing.T) {
	keys := slices.Concat(keypad[0][:], keypad[1][:], []engine.Key{"left", "right", "up", "down", "space", "q", ""})
	for seed := range uint64(20) {
		random := engine.NewRand(seed)
		d := open(t, "goal: make 6\npairs: "+strings.Repeat("2+ ", 1+int(seed)))
		for range 300 {
			d.Press(keys[random.Intn(len(keys))])
			d.Point(view.Cell(random.Intn(columns+1), random.Intn(3*rows)))
			details := d.Details(lang.Language{})
			if detail := details[random.Intn(len(details))]; detail.Step != nil {
				detail.Step(random.Intn(3) - 1)
			}
			var b view.Board
			d.Look(&b)
			if again := open(t, d.Text()); again.Text() != d.Text() || b.Hint[0].At.Y >= task.Rows*view.Unit {
				t.Fatalf("seed %d: %q opens as %q, with the cursor at %v", seed, d.Text(), again.Text(), b.Hint[0].At)
			}
		}
	}
}

func TestFindings(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "Pick a cell",
		"goal: 64\npairs: 4+\n60 . . . .": "Par 1, with just 1 solution.",
		"goal: 64\npairs: 4+\npar: 1\n. . 60 . .": "Par 1, with 2 solutions.",
		"goal: 64\npairs: 2+\n60 . . . .":         "No way to drop",
		"goal: 64\npairs: 2+\n60 + 2 . .":         "Not yet: the board is not at rest: 60 + 2 = 62 would merge at once.",
		"goal: 64\npairs: 2+\n64 . . . .":         "Not yet: a block cannot be 64",
		"goal: 4\npairs: 4+":                      "Not yet: a block cannot be 4",
		"goal: clear\npairs: 2+\n+ . . . .":       "Not yet: the board meets this goal",
	} {
		finding := Editor{}.Examine(text, always)
		if !strings.HasPrefix(finding.Words.String(), want) || finding.Sound != strings.HasPrefix(want, "Par") {
			t.Errorf("%q: got %q, sound %v; want %q", text, finding.Words, finding.Sound, want)
		}
		if finding.Sound && !strings.Contains(finding.Part, "\npar: 1\n") {
			t.Errorf("the par is not in %q", finding.Part)
		}
	}
}

func TestAChangeToThePlayForgetsThePar(t *testing.T) {
	d := open(t, "goal: 64\npairs: 4+\npar: 1\n60 . . . .")
	if d.Press("8"); strings.Contains(d.Text(), "par:") {
		t.Errorf("got %q", d.Text())
	}
}

const handWritten = "My puzzles\n\nchapter: One\n\nName: A\ngoal: 64 # the usual\nchapter: Two\npairs: 4+\n; a trap\n60 . . . .\n" +
	"\n# the next\nname: B\ngoal: what?\n\nname: C\ngoal: 64\npairs: 2+\n62 . . . .\n\nHave fun!\n"

func TestEditingKeepsAllElseInAFile(t *testing.T) {
	parts := Editor{}.Split(handWritten)
	if len(parts) != 3 || strings.Join(parts, "") != handWritten {
		t.Fatalf("got %q", parts)
	}
	if _, err := (Editor{}).Open(parts[1]); err == nil {
		t.Error("a puzzle with no goal was opened, and would be written over")
	}
	file := open(t, parts[0]).Text() + parts[1] + open(t, parts[2]).Text()
	for _, kept := range []string{"My puzzles", "# the usual", "; a trap", "# the next", "what?", "Have fun!"} {
		if !strings.Contains(file, kept) {
			t.Errorf("%q is gone from\n%s", kept, file)
		}
	}
	entries, _ := task.Parse([]byte(file))
	if entries[0].Chapter != "One" || entries[2].Chapter != "Two" || entries[0].Err != nil || entries[2].Err != nil {
		t.Errorf("got %+v", entries)
	}
}

func FuzzSplit(f *testing.F) {
	f.Add(handWritten)
	f.Add("goal: 64\npairs: 2+\nname:\n")
	f.Add("name: Title\n\nname: A\ngoal: 64\npairs: 2+\nwords\n60 . . . .\rname: B")
	f.Fuzz(func(t *testing.T, file string) {
		file = textfile.Decode([]byte(file)) // as the store does
		parts := Editor{}.Split(file)
		if strings.TrimSpace(file) != "" && strings.Join(parts, "") != file {
			t.Fatalf("%q is split into %q", file, parts)
		}
		for _, text := range parts {
			if d, err := (Editor{}).Open(text); err == nil {
				d.Load(d.Text())
			}
		}
	})
}

func TestDetailsAreTypedInAnyScriptAndChecked(t *testing.T) {
	d := open(t, "")
	for label, typed := range map[string]string{"Title": " 첫  퍼즐 #1", "Guide": "Сложи: 24", "Target": "24", "Pairs": "3 ×, 2÷"} {
		details := d.Details(lang.Language{})
		detail := details[slices.IndexFunc(details, func(d engine.Detail) bool { return d.Label == label })]
		if err := detail.Type(typed); err != nil {
			t.Errorf("%s: %v", label, err)
		}
		if (label == "Target" || label == "Pairs") && detail.Type("many") == nil {
			t.Errorf("%s takes a word", label)
		}
	}
	if got, want := d.Text(), "\nname: 첫 퍼즐 #1\nguide: Сложи: 24\ngoal: make 24\npairs: 3x 2/\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASuggestionKeepsTheWordsAndTheGoalAndIsSound(t *testing.T) {
	for _, terms := range []string{
		"goal: make 64\npairs: 2+", "goal: make two 10s\npairs: 2+",
		"goal: make two 64s in one drop\npairs: 2+", "goal: nothing over 64\npairs: 2+",
		"goal: make 100\narithmetic: school\npairs: 2+", "goal: clear\nover_dies: yes\nsweeps: yes\npairs: 2+",
	} {
		before := open(t, "name: Mine\n"+terms)
		text := Editor{}.Suggest(before.Text(), 1, always)
		if text == "" {
			t.Errorf("%q: nothing was found", terms)
			continue
		}
		after := open(t, text)
		same := after.Name == "Mine" && after.Goal == before.Goal && after.Board.Laws() == before.Board.Laws()
		if finding := (Editor{}).Examine(text, always); !same || !finding.Sound || finding.Part != text {
			t.Errorf("%q gave %q, which is %v", terms, text, finding.Words)
		}
	}
}

func TestASuggestionKeepsToTheSkill(t *testing.T) {
	for terms, want := range map[string]string{
		"skill: times-7\nfact: 7 x 8\nresults: hidden\npairs: 7x": "times-7",
		"skill: bonds-10\npairs: 2+ 2+":                           "bonds-10",
		"pairs: 8x":                                               "times",
	} {
		before := open(t, "name: Mine\ngoal: make 56\n"+terms)
		for seed := range uint64(10) {
			text := Editor{}.Suggest(before.Text(), seed, always)
			after := open(t, text)
			kept := after.Name == "Mine" && after.Hidden == before.Hidden && after.Par == len(before.Pairs)
			isNew := after.Skill.Has(after.Fact) && after.Fact != before.Fact
			if !kept || !isNew || after.Skill.ID != want || (Editor{}).Examine(text, always).Part != text {
				t.Errorf("%q gave %q", terms, text)
			}
		}
	}
}
