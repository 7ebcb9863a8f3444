package store

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/practice"
	"puyo64/internal/replay"
)

var lesson = time.Date(2030, 5, 17, 9, 0, 0, 0, time.UTC)

// playAs has a pupil win one level, leave another half done, and practise.
func playAs(s *Store, name, id string) {
	s.ChoosePupil(name, lesson)
	game := replay.Game{Setup: engine.Setup{Level: 1, Text: "the same level"}, Ticks: 200}
	game.Label = replay.Label{ID: id + "-half", Mode: "puzzle", Date: lesson, Pupil: s.PupilFor("puzzle")}
	game.Presses = []engine.Press{{Tick: int(id[0]), Action: engine.Left}} // An import keeps one of two equal saves.
	s.Save(game)
	game.ID = id + "-won"
	game.Presses = []engine.Press{{Tick: 1, Action: engine.Drop}}
	game.Status = components.Won
	game.Result.Rank = []int{1}
	s.Finish(game)
	s.AddPractice(logOf(s.Pupil().ID, uint64(id[0]), practice.Right))
}

// expectWork checks that a pupil has all that [playAs] did under some IDs, and nothing else.
func expectWork(t *testing.T, s *Store, name string, ids ...string) {
	t.Helper()
	s.ChoosePupil(name, lesson)
	var got, want []string
	for _, id := range ids {
		want = append(want, id, id+"-half", id+"-half", id+"-won")
	}
	for _, save := range s.Saves() {
		got = append(got, save.ID)
	}
	for _, e := range s.Records().History {
		got = append(got, e.ID)
	}
	for _, try := range s.Practice(s.Pupil().ID).Tries {
		got = append(got, string(rune(try.ID)))
	}
	slices.Sort(got)
	slices.Sort(want)
	if !slices.Equal(got, want) || len(s.Records().Best) != min(len(ids), 1) {
		t.Errorf("%q has %q and %d best games, want %q", name, got, len(s.Records().Best), want)
	}
}

func carryOver(t *testing.T, from, to *Store) {
	t.Helper()
	data, err := from.Export()
	if err == nil {
		_, err = to.Import(data)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestEachPupilsWorkFindsThemOnAnotherMachine(t *testing.T) {
	left, right := InMemory(), InMemory()
	left.NamePupil("Mina", lesson)
	playAs(left, "Mina", "a")
	playAs(left, "Jun", "b")
	right.NamePupil("JUN", lesson)
	playAs(right, "JUN", "c")
	playAs(right, "Tom", "d")
	for range 2 {
		carryOver(t, left, right)
		carryOver(t, right, left)
		for _, s := range []*Store{left, right} {
			expectWork(t, s, "Mina", "a")
			expectWork(t, s, "Jun", "b", "c")
			expectWork(t, s, "Tom", "d")
		}
	}
}

func TestTheExportOfAPlayerAloneGoesToWhoeverFirstImportsIt(t *testing.T) {
	home, school := InMemory(), InMemory()
	playAs(home, "", "a")
	playAs(school, "", "b")
	for _, name := range []string{"Jun", "Tom"} {
		school.ChoosePupil(name, lesson)
		carryOver(t, home, school)
	}
	expectWork(t, school, "", "b")
	expectWork(t, school, "Jun", "a")
	expectWork(t, school, "Tom")
}

func TestPupilsOfVersion1StillOpenAndOutlastDamage(t *testing.T) {
	home := t.TempDir()
	err := os.CopyFS(home, os.DirFS("testdata/pupils-1"))
	if err != nil {
		t.Fatal(err)
	}
	for range 2 {
		s := Open(home)
		if got := s.Pupil().Name; got != "준" || s.NameAt(lesson) != "Jun" {
			t.Errorf("%q is playing, who began as %q", got, s.NameAt(lesson))
		}
		expectWork(t, s, "Mina", "a")
		expectWork(t, s, "준", "b")
		err = cmp.Or(s.Flush(), os.WriteFile(filepath.Join(home, rosterFile), []byte("{"), 0o600))
		if err != nil {
			t.Fatal(err)
		}
	}
}

func TestOnlyFailuresBeforeTheFirstWinAreMisses(t *testing.T) {
	for want, tries := range map[int][]Try{
		0: {{Won: true}, {Misses: 2}},
		1: {{Misses: 1}, {}},
		2: {{}, {Restarts: 1, Won: true}},
		3: {{Misses: 1, Restarts: 1}, {Misses: 1, Won: true}, {Misses: 1}},
	} {
		if got := (Account{Tries: tries}).Misses(); got != want {
			t.Errorf("%+v has %d misses", tries, got)
		}
	}
}
