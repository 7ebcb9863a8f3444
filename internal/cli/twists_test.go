package cli

import (
	"encoding/json"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/variants/zen"
)

func TestEveryListedTwistCanBeAddedToTheModesThatItNames(t *testing.T) {
	got := try(twistsCommand, "", "--json")
	var reports []twistReport
	err := json.Unmarshal([]byte(got.out), &reports)
	if err != nil || len(reports) < 3 || strings.Contains(got.out, "null") {
		t.Fatal(got, err)
	}
	table := try(twistsCommand, "").out
	for _, report := range reports {
		for _, mode := range testEnv("", nil, nil).Modes {
			_, err := mode.SortTwists([]string{report.ID})
			if !mode.DrawsFromStock && slices.Contains(report.Modes, mode.ID) != (err == nil) {
				t.Errorf("%s is listed for %v, and %s says %v", report.ID, report.Modes, mode.ID, err)
			}
		}
		if !strings.Contains(table, report.Summary) {
			t.Errorf("the table lacks %s", report.ID)
		}
	}
}

func TestAConflictIsListedOnBothSidesAndAStockOnlyWhereItIsDrawnFrom(t *testing.T) {
	fire := engine.Plugin{ID: "fire", Name: "Fire", Conflicts: []string{"rain", "unheard-of"}}
	rain := engine.Plugin{ID: "rain", Name: "Rain"}
	offering := zen.Mode().Offering(fire).Stocking(rain)
	drawing := offering
	drawing.ID, drawing.DrawsFromStock = "draw", true
	got := listTwists([]engine.Mode{offering, drawing})
	if len(got) != 2 || !slices.Equal(got[0].Modes, []string{"zen", "draw"}) || !slices.Equal(got[1].Modes, []string{"draw"}) ||
		!slices.Equal(got[0].Conflicts, []string{"rain"}) || !slices.Equal(got[1].Conflicts, []string{"fire"}) {
		t.Errorf("got %+v", got)
	}
}

func TestSimulatedTwistsComeInAnyOrderAndTheirReplaysSayWhich(t *testing.T) {
	var verdicts []string
	for _, with := range []string{"bomb,ice", "ICE, bomb,ice"} {
		folder := t.TempDir()
		got := try(simulateCommand, "", "--mode=sprint", "--bot=random", "--games=1", "--replays", folder, "--with", with)
		if got.status != 0 {
			t.Fatal(got)
		}
		file := filepath.Join(folder, "sprint-1.json")
		verdicts = append(verdicts, strings.TrimPrefix(try(verifyCommand, "", file).out, file))
	}
	if verdicts[0] != verdicts[1] || !strings.Contains(verdicts[0], "sprint with bomb,ice, score") {
		t.Errorf("got %q", verdicts)
	}
}

func TestATwistThatCannotBePlayedIsWrongUsageAndIsNamed(t *testing.T) {
	for args, want := range map[string]string{
		"--mode endless --with bomb,lava":     `no twist "lava"`,
		"--mode daily --with ice":             "daily cannot take the twist ice",
		"--with joker":                        "classic cannot take the twist joker",
		"--mode zen --with spill,compost":     "compost and spill cannot",
		"--mode zen --with spill --with lava": `no twist "lava"`,
	} {
		got := try(simulateCommand, "", strings.Fields(args)...)
		if got.status != 2 || !strings.Contains(got.err, want) {
			t.Errorf("%s: got %+v, want %q", args, got, want)
		}
	}
}
