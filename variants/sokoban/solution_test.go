package sokoban

import (
	"fmt"
	"strings"
	"testing"

	"puyo64/engine"
)

func TestSpellingsOfOneSolution(t *testing.T) {
	for _, solution := range []string{
		"UrdrddrUUU", "urdrddruuu", "URDRDDRUUU", "Ur dr\r\n\tddr UUU\n", "Urdr2dr3U", "U2(rd)dr3(U)", "Urdr*ddrUUU", "Urdrddr0\n3U",
	} {
		result, spare, err := Verify(engine.Level{}, solution)
		if result.Text != "10/4" || result.Share != "UrdrddrUUU" || spare != 0 || err != nil {
			t.Errorf("%q: got %+v, %d spare, %v", solution, result, spare, err)
		}
	}
}

func TestSolutionsThatFail(t *testing.T) {
	for solution, want := range map[string]string{
		"":                  "not solved after 0/0: 0 of 2 boxes on goals",
		"Ur":                "not solved after 2/1: 1 of 2 boxes on goals",
		"3l":                "step 3 (l) is blocked by a wall in column 1, row 6",
		"UUUU":              "step 4 (u) is blocked by a box that cannot move in column 4, row 2",
		"Urx":               "'x' is not one of the steps",
		"U\x1b":             `'\x1b' is not one of the steps`,
		"[rr]U":             "reverse play",
		"{rr}U":             "several players",
		"2(ud":              "opened but not closed",
		"ud2":               "nothing to repeat",
		"999999999r":        "limit of 1000000",
		"999(999(999(lr)))": "limit of 1000000",
	} {
		if _, _, err := Verify(engine.Level{}, solution); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", solution, err, want)
		}
	}
}

// FuzzVerify holds that what the game writes for a solution is a solution, and the same one.
func FuzzVerify(f *testing.F) {
	for _, seed := range []string{"R", "l2(rl)rR", "l r*\nRd", "99(99(lr))", "[l]{r}"} {
		f.Add(seed)
	}
	level := engine.Level{Text: "######|#-@$.#|#----#|######"}
	f.Fuzz(func(t *testing.T, solution string) {
		if steps, _ := parseSolution(solution); len(steps) > 1000 {
			return
		}
		result, _, err := Verify(level, solution)
		if err != nil {
			return
		}
		if again, spare, err := Verify(level, result.Share); again.Share != result.Share || spare != 0 || err != nil {
			t.Fatalf("%q came back as %q, with %d spare and %v", result.Share, again.Share, spare, err)
		}
	})
}
