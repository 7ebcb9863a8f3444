package cli

import (
	"strings"
	"testing"
)

func TestGeneratePrintsTheSameProvenFileForTheSameFlags(t *testing.T) {
	args := strings.Fields("--skill times-7,Division --count 6 --pairs 2 --seed 9")
	file := try(generateCommand, "", args...)
	if file.status != 0 || file != try(generateCommand, "", args...) || strings.Count(file.out, "skill: division") != 3 {
		t.Fatalf("got %+v", file)
	}
	if got := try(solveCommand, file.out); got.status != 0 || strings.Count(got.out, "solved in 2") != 6 {
		t.Errorf("got %+v", got)
	}
	if got := try(sheetCommand, file.out); got.status != 0 || strings.Count(got.out, "<article") != 6 {
		t.Errorf("got %+v", got)
	}
}

func TestGenerateNamesWhatIsWrong(t *testing.T) {
	for args, says := range map[string]string{
		"":                            "name a skill",
		"--skill times-13":            `no skill "times-13"`,
		"--skill times --pairs 5":     "1 to 4 pairs",
		"--skill times --count 0":     "1 to 10000 puzzles",
		"--skill times --count 10001": "1 to 10000 puzzles",
		"--skill times-6 times-7":     "takes no file",
	} {
		got := try(generateCommand, "", strings.Fields(args)...)
		if got.status != 2 || got.out != "" || !strings.Contains(got.err, says) {
			t.Errorf("generate %s: got %+v", args, got)
		}
	}
}

func TestASheetIsRefusedIfAPuzzleIsBrokenOrHasNoAnswer(t *testing.T) {
	for pairs, says := range map[string]string{"2?": "line 7", "2+": "puzzle 2 has no answer"} {
		got := try(sheetCommand, splitIt+"name: Bad\ngoal: make 64\npairs: "+pairs)
		if got.status != 1 || got.out != "" || !strings.Contains(got.err, says) {
			t.Errorf("got %+v", got)
		}
	}
}
