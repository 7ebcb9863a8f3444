package sokoban

import (
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/variants/sokoban/internal/solver"
)

func TestTheStarterLevel(t *testing.T) {
	want := "##########|#--------#|#--------#|#--.--.--#|#--$-#---#|#--@-----#|####--$--#|#--------#|#--------#|##########"
	all, _ := levels(nil)
	if got := sketch(play(t, all[0].Text, "")); got != want {
		t.Errorf("got %s", got)
	}
}

// The solver tries every position, so its counts are proofs.
func TestBuiltInLevelsAreSolvedAndRiseInDifficulty(t *testing.T) {
	all, err := levels(nil)
	if err != nil || len(all) < 21 {
		t.Fatalf("%d levels, %v", len(all), err)
	}
	titles, last := map[string]bool{}, 0
	for i, level := range all {
		parsed, err := parseLevel(level.Text)
		if err != nil || titles[level.Title] {
			t.Fatalf("level %d, %q: %v, or its title is taken", i+1, level.Title, err)
		}
		moves, _ := verified(t, level, solver.FewestMoves(parsed.Board))
		_, pushes := verified(t, level, solver.FewestPushes(parsed.Board))
		t.Logf("%2d %-16s %3d moves %2d pushes", i+1, level.Title, moves, pushes)
		if moves != parsed.Par || pushes <= last || i >= len(all)-5 && pushes < 20 {
			t.Errorf("level %d has par %d and needs %d moves and %d pushes, after one of %d pushes", i+1, parsed.Par, moves, pushes, last)
		}
		titles[level.Title], last = true, pushes
	}
}

// verified plays a solution through the systems, which must agree on what is a push.
func verified(t *testing.T, level engine.Level, solution string) (moves, pushes int) {
	t.Helper()
	result, _, err := Verify(level, solution)
	if err != nil || result.Share != solution {
		t.Fatalf("%s: %q was played as %q, %v", level.Title, solution, result.Share, err)
	}
	return -result.Rank[0], -result.Rank[1]
}

func TestALevelsTextStandsAlone(t *testing.T) {
	all, err := levels([]byte("Author: Ann\n\n; One\n5#|#@$.#|5#\n\n; Two\n6#|#@$-.#|6#\n"))
	if err != nil {
		t.Fatal(err)
	}
	if s := play(t, all[1].Text, ""); sketch(s) != corridor("@$-.") || seen(s).Title != "Two · Ann" {
		t.Errorf("got %s under %q", sketch(s), seen(s).Title)
	}
}

func TestWhatIsNoLevelIsRefused(t *testing.T) {
	if _, err := levels([]byte{}); err == nil {
		t.Error("an empty file has levels")
	}
	_, err := engine.NewSession(Mode(), engine.Setup{Text: corridor("$.")})
	if err == nil || !strings.Contains(err.Error(), "no player") {
		t.Errorf("a broken level started: %v", err)
	}
}
