//go:build !js

package store

import (
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
)

func at(second int) time.Time { return time.Unix(int64(second), 0).UTC() }

var madeUpLevel = engine.Setup{Level: 1, Text: "#@$.#"}

// solutionOf makes up a solution of one level, dated by its score.
func solutionOf(id string, score int) replay.Game {
	game := gameOf(id, score)
	game.Mode = "levels"
	game.Setup = madeUpLevel
	game.Status = components.Won
	return game
}

func levelSubject() Subject { return SubjectOf(&madeUpModes[1], madeUpLevel) }

// marks lists the history as each game's ID, with "+help" or "+practice" where it has that mark.
func marks(s *Store) string {
	var words []string
	for _, e := range s.Records().History {
		word := e.ID
		if e.Assisted {
			word += "+help"
		}
		if e.Practice {
			word += "+practice"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

func expectMarks(t *testing.T, s *Store, want string) {
	t.Helper()
	if marks(s) != want {
		t.Errorf("the games are %q, want %q", marks(s), want)
	}
}

func TestAccountsMergeTheSameInAnyOrder(t *testing.T) {
	times := rapid.Map(rapid.IntRange(1, 4), at)
	pieces := rapid.Custom(func(t *rapid.T) Account {
		try := Try{
			Game:     idOf(rapid.IntRange(0, 2).Draw(t, "game")),
			Began:    times.Draw(t, "began"),
			Ended:    rapid.OneOf(times, rapid.Just(time.Time{})).Draw(t, "ended"),
			Practice: rapid.Bool().Draw(t, "practice"),
			Misses:   rapid.IntRange(0, 2).Draw(t, "misses"),
		}
		help := rapid.SampledFrom([]Help{Hint, Undo}).Draw(t, "help")
		return Account{Tries: []Try{try}, Help: map[Help]time.Time{help: times.Draw(t, "seen")}}
	})
	rapid.Check(t, func(t *rapid.T) {
		all := rapid.SliceOfN(pieces, 1, 6).Draw(t, "pieces")
		var one, other Account
		for i, piece := range rapid.Permutation(all).Draw(t, "order") {
			one = one.merged(all[i])
			other = piece.merged(other).merged(piece)
		}
		if !reflect.DeepEqual(one, other) {
			t.Fatalf("%+v and %+v", one, other)
		}
	})
}

func TestHelpFromAnotherMachineMarksOnlyTheGamesAfterIt(t *testing.T) {
	there, here := InMemory(madeUpModes...), InMemory(madeUpModes...)
	here.Finish(solutionOf("before", 1))
	there.NoteHelp(levelSubject(), Hint, at(2))
	here.Finish(solutionOf("after", 3))
	carry(t, there, here)
	expectMarks(t, here, "before after+help")
	records := here.Records()
	best, _ := records.Tops().Overall(TableFor(&madeUpModes[1], madeUpLevel))
	game, err := here.Replay(best)
	if err != nil || !game.Assisted {
		t.Errorf("the best game is %+v, %v", game.Label, err)
	}
}

func TestHelpComesAfterASolutionThatIsDatedTomorrow(t *testing.T) {
	s := InMemory(madeUpModes...)
	s.Finish(solutionOf("alone", 1000))
	s.NoteHelp(levelSubject(), Hint, at(1))
	game := solutionOf("helped", 2)
	s.Judge(&game.Label, levelSubject())
	s.Finish(game)
	expectMarks(t, s, "alone helped+help")
}

func TestOfTwoMachinesTriesTheFirstCountsOnBoth(t *testing.T) {
	one, other := InMemory(madeUpModes...), InMemory(madeUpModes...)
	one.Finish(tryOf("first", 20261225, 1))
	other.Finish(tryOf("second", 20261225, 2))
	carry(t, one, other)
	carry(t, other, one)
	for _, s := range []*Store{one, other} {
		expectMarks(t, s, "first second+practice")
		expectScores(t, "the best", scores(s.Records().Best), 1)
	}
}

func TestAnEarlierTryIsImportedThoughALaterOneBeganTheSameWay(t *testing.T) {
	there, here := InMemory(madeUpModes...), InMemory(madeUpModes...)
	first, second := tryOf("first", 20261225, 1), tryOf("second", 20261225, 2)
	first.Status = components.Playing
	second.Presses = first.Presses
	there.Save(first)
	here.Finish(second)
	carry(t, there, here)
	if marks(here) != "first second+practice" || !here.Saves()[0].Assisted {
		t.Errorf("the games are %q, and the saves %+v", marks(here), here.Saves())
	}
}

func TestATryThatIsFinishedOnTwoMachinesIsHelpedByItsFirstEnding(t *testing.T) {
	one, other := InMemory(madeUpModes...), InMemory(madeUpModes...)
	one.Finish(tryOf("try", 20261225, 1))
	other.Finish(tryOf("try", 20261225, 2))
	carry(t, other, one)
	expectMarks(t, one, "try+help")
}

func TestALevelsAccountCountsItsTriesAndMisses(t *testing.T) {
	folder := &memory{}
	s := openWith(t, folder)
	missed := solutionOf("missed", 1)
	missed.Status = components.Playing
	s.Save(missed)
	s.NoteRestart(levelSubject(), "missed")
	missed.Status = components.Lost
	s.Finish(missed)
	s.Finish(solutionOf("solved", 2))
	flush(t, s)
	got := openWith(t, folder).Account(levelSubject()).Tries
	want := []Try{
		{Game: "missed", Began: at(1), Ended: at(1), Restarts: 1, Misses: 1},
		{Game: "solved", Began: at(2), Ended: at(2), Won: true},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v", got)
	}
}

func TestHelpOutlastsAnyOneDamagedFile(t *testing.T) {
	for _, name := range []string{seenFile, backupOf(seenFile), recordsFile} {
		folder := &memory{}
		s := openWith(t, folder)
		s.NoteHelp(levelSubject(), Hint, at(1))
		flush(t, s)
		must(t, folder.write(name, []byte("{")))
		openWith(t, folder)
		if len(openWith(t, folder).Account(levelSubject()).Help) != 1 {
			t.Errorf("the help is lost with %s", name)
		}
	}
}

func TestTheSamplesOfAccountsOpen(t *testing.T) {
	file, err := os.ReadFile("testdata/seen-1.json")
	must(t, err)
	export, err := os.ReadFile("testdata/progress-1-seen.json")
	must(t, err)
	folder := &memory{}
	must(t, folder.write(seenFile, file))
	imported := InMemory(madeUpModes...)
	_, err = imported.Import(export)
	must(t, err)
	for _, s := range []*Store{openWith(t, folder), imported} {
		level, day := s.Account(levelSubject()), s.Account(Subject{Mode: "daily", Seed: 20261225})
		if !level.Help[Hint].Equal(at(5)) || level.Tries[0].Restarts != 1 || level.Tries[0].Misses != 1 ||
			day.Sent["https://example.org"] != 7 || !day.Tries[1].Practice {
			t.Errorf("got %+v and %+v", level, day)
		}
	}
	expectMarks(t, imported, "missed try again+practice")
}

// cramped is a platform with room for so many bytes, as a browser is.
type cramped struct {
	*memory
	room int
}

var errFull = errors.New("the storage is full")

func (c cramped) write(name string, data []byte) error {
	used := len(data)
	c.mu.Lock()
	for other, content := range c.contents {
		if other != name {
			used += len(content)
		}
	}
	c.mu.Unlock()
	if used > c.room {
		return errFull
	}
	return c.memory.write(name, data)
}

func TestAnImportThatDoesNotFitSaysSoAndShowsOnlyWhatIsKept(t *testing.T) {
	there := InMemory()
	for n := range 10 {
		there.Finish(gameOf(idOf(n), n))
	}
	there.PutDocument("editor", "set.txt", strings.Repeat("#", 40_000))
	data, err := there.Export()
	must(t, err)
	for room, want := range map[int]string{5000: "cannot be imported: 1", 40_000: "gave its records: 11"} {
		folder := cramped{&memory{}, room}
		s := openWith(t, folder)
		s.Finish(gameOf("ours", 100))
		_, err = s.Import(data)
		words, games, _ := strings.Cut(want, ": ")
		if !errors.Is(err, errFull) || !strings.Contains(err.Error(), words) {
			t.Errorf("with room for %d: %v", room, err)
		}
		flush(t, s)
		for _, s := range []*Store{s, openWith(t, folder)} {
			got := fmt.Sprint(s.Records().Games, len(folder.list(replaysFolder)), len(s.Documents("editor")))
			if got != games+" "+games+" 0" {
				t.Errorf("with room for %d, the games, replays and documents are %s", room, got)
			}
		}
	}
}

// BenchmarkATryAmongManyLevels saves, judges and solves one more level for a player who has solved 5,000.
// "waited-ms" is the part that the screen waits for; the rest is written in the background.
func BenchmarkATryAmongManyLevels(b *testing.B) {
	const solved = 5000
	level := func(n int) replay.Game {
		game := gameOf(idOf(n), n)
		game.Mode, game.Status, game.Setup = "levels", components.Won, engine.Setup{Level: n + 1, Text: idOf(n)}
		return game
	}
	s := open(b, b.TempDir())
	entries, seen := make([]Entry, solved), accounts{}
	for n := range solved {
		game := level(n)
		entries[n] = s.entryOf(&game)
		seen[s.subjectOf(&game)] = Account{Tries: []Try{{Game: game.ID, Began: game.Date, Ended: game.Date, Won: true}}}
	}
	s.records.add(entries...)
	_, err := s.writeRecords(&s.records)
	must(b, err)
	s.noteAll(seen)
	flush(b, s)
	var waited time.Duration
	n := solved
	for ; b.Loop(); n++ {
		began, game := time.Now(), level(n)
		s.Judge(&game.Label, s.subjectOf(&game))
		s.Finish(game)
		waited += time.Since(began)
		flush(b, s)
	}
	b.ReportMetric(waited.Seconds()*1000/float64(n-solved), "waited-ms")
}
