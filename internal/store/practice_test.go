package store

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"testing"

	"puyo64/internal/practice"
)

func logOf(pupil string, id uint64, outcome practice.Outcome) practice.Log {
	try := practice.Try{ID: id, At: int64(id), Skill: "times-7", Topic: "times", Fact: "7 × 8", Pairs: 1, Outcome: outcome}
	return practice.Log{Pupil: pupil, Tries: []practice.Try{try}}
}

func addAndFlush(t *testing.T, s *Store, logs ...practice.Log) {
	t.Helper()
	for _, log := range logs {
		s.AddPractice(log)
	}
	err := s.Flush()
	if err != nil {
		t.Fatal(err)
	}
}

func TestTwoCopiesKeepEachOthersTriesAndEachPupilTheirOwn(t *testing.T) {
	home := t.TempDir()
	first, second := Open(home), Open(home)
	addAndFlush(t, first, logOf("", 1, practice.Missed))
	second.Practice("")
	addAndFlush(t, first, logOf("", 1, practice.Right), logOf("민지", 3, practice.Right))
	addAndFlush(t, second, logOf("", 2, practice.Helped))
	later := Open(home)
	want := logOf("", 1, practice.Right).Merge(logOf("", 2, practice.Helped))
	if got := later.Practice(""); !reflect.DeepEqual(got, want) || !slices.Equal(later.loggedPupils(), []string{"", "민지"}) {
		t.Errorf("got %+v of %q", got, later.loggedPupils())
	}
}

func TestPracticeIsExportedAndImportedOnce(t *testing.T) {
	there, here := Open(t.TempDir()), Open(t.TempDir())
	addAndFlush(t, there, logOf("Ann", 1, practice.Right), logOf("", 2, practice.Missed))
	addAndFlush(t, here, logOf("Ann", 3, practice.Right))
	data, _ := there.Export()
	for _, want := range []int{2, 0} {
		imported, err := here.Import(data)
		if err != nil || imported.Tries != want || here.Practice("Ann").Rating("times-7").Tries() != 2 {
			t.Errorf("imported %+v, %v", imported, err)
		}
	}
}

func TestPracticeSurvivesADamagedFileAndLeavesANewerOneAlone(t *testing.T) {
	const newer = `{"format": "puyo64-practice", "version": 99}`
	for text, isKept := range map[string]bool{"{": false, newer: true} {
		home := t.TempDir()
		addAndFlush(t, Open(home), logOf("", 1, practice.Right))
		file := filepath.Join(home, practiceFile(""))
		_ = os.WriteFile(file, []byte(text), 0o600)
		s := Open(home)
		s.Practice("")
		addAndFlush(t, s, logOf("", 2, practice.Right))
		now, _ := os.ReadFile(file)
		if !s.HasNotice() || isKept != (string(now) == text) || !isKept && len(Open(home).Practice("").Tries) != 2 {
			t.Errorf("%s became %s", text, now)
		}
	}
}

func TestTheSamplesOfPracticeOpen(t *testing.T) {
	data, _ := os.ReadFile("testdata/practice-1.json")
	log, err := practice.Decode(data)
	if err != nil || log.Pupil != "민지" || len(log.Tries) != 3 || len(log.Revisits) != 1 || log.Rating("times-7").Tries() != 2 {
		t.Errorf("got %+v, %v", log, err)
	}
	data, _ = os.ReadFile("testdata/progress-1-practice.json")
	s := Open(t.TempDir())
	_, err = s.Import(data)
	if err != nil || !reflect.DeepEqual(s.Practice("민지"), log) {
		t.Errorf("imported %+v, %v", s.Practice("민지"), err)
	}
}
