package cli

import (
	"strings"
	"testing"
)

const (
	firstLevel  = "; One\n#####\n#@$.#\n#####\n\n"
	brokenLevel = "#####\n# $.#\n#####\n\n"
	lastLevel   = "8#|#@-$-.*#|#6-#|8#\nTitle: \x1b[2JLast\n"
	threeLevels = firstLevel + brokenLevel + lastLevel
)

func TestLevelsListsACollection(t *testing.T) {
	got := try(levelsCommand, firstLevel+lastLevel)
	if want := "1\t5\t3\t1\tOne\n2\t8\t4\t2\t?[2JLast\n"; got != (outcome{out: want}) {
		t.Errorf("got %+v, want %q", got, want)
	}
}

func TestLevelsReportsABrokenLevelAndListsTheRest(t *testing.T) {
	want := outcome{
		out:    "1\t5\t3\t1\tOne\n3\t8\t4\t2\t?[2JLast\n",
		err:    "puyo64: standard input: level 2: line 6: there is no player\n",
		status: 1,
	}
	if got := try(levelsCommand, threeLevels); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestLevelsFlags(t *testing.T) {
	for _, c := range []struct {
		args, out, says string
		status          int
	}{
		{"--level 1", "1\t5\t3\t1\tOne\n", "", 0},
		{"- --level 3 --solution 3r", "solved 3/2\n", "", 0},
		{"--level 1 --solution Rll", "solved 1/1\n", "steps not played: 2", 0},
		{"--level 3 --solution rr", "", "level 3: not solved after 2/1", 1},
		{"--level 3 --solution=", "", "level 3: not solved after 0/0", 1},
		{"--level 3 --solution ru", "", "level 3: step 2 (u) is blocked", 1},
		{"--level 2 --solution r", "", "level 2: line 6: there is no player", 1},
		{"--level 4", "", "no level 4: the last is 3", 1},
		{"--level 0", "", "counts from 1", 2},
		{"--solution r", "", "needs --level", 2},
		{"missing.sok", "", "missing.sok: ", 1},
	} {
		got := try(levelsCommand, threeLevels, strings.Fields(c.args)...)
		saysIt := strings.Contains(got.err, c.says) && (c.says != "" || got.err == "")
		if got.out != c.out || got.status != c.status || !saysIt {
			t.Errorf("%s: got %+v", c.args, got)
		}
	}
}

func TestLevelsRefusesWhatIsNoCollection(t *testing.T) {
	for input, want := range map[string]string{
		"":                            "no Sokoban board",
		"Dear reader,\n":              "no Sokoban board",
		strings.Repeat("#", 16<<20+1): "limit of 16 MiB",
	} {
		if got := try(levelsCommand, input); got.status != 1 || got.out != "" || !strings.Contains(got.err, want) {
			t.Errorf("%.20q: got %+v", input, got)
		}
	}
}
