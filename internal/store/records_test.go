//go:build !js

package store

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/textfile"
)

func TestTopTenAndLatestFiftyKeepTheirReplays(t *testing.T) {
	folder := &memory{}
	must(t, folder.write("replays/a-friends.json", []byte("not ours to prune")))
	s := openWith(t, folder)
	for n := range 70 {
		game := gameOf(idOf(n), 70-n)
		game.Date = gameOf("", n).Date
		s.Finish(game)
	}
	flush(t, s)
	s = openWith(t, folder)
	records := s.Records()
	if !slices.Equal(scores(records.Best), []int{70, 69, 68, 67, 66, 65, 64, 63, 62, 61}) || len(records.Latest) != 50 {
		t.Errorf("best %v, latest %v", scores(records.Best), scores(records.Latest))
	}
	if records.Counts != (Counts{Games: 70, Feats: engine.Feats{Vanished: 140, LongestCascade: 4}}) || len(records.History) != 70 {
		t.Errorf("the counts are %+v, with a history of %d", records.Counts, len(records.History))
	}
	for _, e := range slices.Concat(records.Best, records.Latest) {
		_, err := s.Replay(e)
		must(t, err)
	}
	kept := folder.list(replaysFolder)
	if len(kept) != 61 || len(folder.list(savesFolder)) > 0 {
		t.Errorf("%d replay files, want 10 + 50 + 1; saves %v", len(kept), folder.list(savesFolder))
	}
}

func recordsOf(games ...replay.Game) Records {
	s := InMemory(madeUpModes...)
	var records Records
	for _, game := range games {
		records.add(s.entryOf(&game))
	}
	return records
}

func TestRestartsPushOutNoFinishedGame(t *testing.T) {
	var games []replay.Game
	for n := range 200 {
		games = append(games, saveOf(idOf(n), n))
		if n < 50 {
			games[n] = gameOf(idOf(n), n)
		}
	}
	latest := recordsOf(games...).Latest
	if len(latest) != 60 || latest[59].ID != "g0" {
		t.Errorf("the latest are %v", scores(latest))
	}
}

func TestTablesAreKeptApart(t *testing.T) {
	for name, c := range map[string]struct {
		vary func(*replay.Game)
		want []int // the scores that the varied games add to the best
	}{
		"help":     {func(g *replay.Game) { g.Assisted = true }, []int{102, 101}},
		"rules":    {func(g *replay.Game) { g.Setup.Text = "rows = 4" }, []int{102, 101}},
		"options":  {func(g *replay.Game) { g.Setup.Options = map[string]string{"lives": "3"} }, []int{102, 101}},
		"a level":  {func(g *replay.Game) { g.Setup = engine.Setup{Level: 1, Text: "#"} }, []int{102}},
		"practice": {func(g *replay.Game) { g.Practice = true }, nil},
		"online":   {func(g *replay.Game) { g.Players = [2]string{"Ann", "Bo"} }, nil},
		"no rank":  {func(g *replay.Game) { g.Setup.Text, g.Result.Rank = "rows = 4", nil }, nil},
	} {
		games := []replay.Game{gameOf("varied-1", 101), gameOf("varied-2", 102)}
		c.vary(&games[0])
		c.vary(&games[1])
		var plain []replay.Game
		for n := range 12 {
			plain = append(plain, gameOf(idOf(n), n))
		}
		got := scores(recordsOf(append(plain, games...)...).Best)
		want := append([]int{11, 10, 9, 8, 7, 6, 5, 4, 3, 2}, c.want...)
		if !slices.Equal(got, want) {
			t.Errorf("%s: the best are %v, want %v", name, got, want)
		}
	}
}

func TestALevelIsKnownByWhatIsPlayed(t *testing.T) {
	s := InMemory(madeUpModes...)
	game := gameOf("solved", 5)
	game.Mode = "levels"
	game.Setup = engine.Setup{Level: 1, Text: "#@$.#\nTitle: Frist"}
	s.Finish(game)
	records := s.Records()
	for text, want := range map[string]bool{"#@$.#\nTitle: First": true, "#@$ .#\nTitle: Frist": false} {
		_, found := records.Tops().Overall(TableFor(&madeUpModes[1], engine.Setup{Level: 7, Text: text}))
		if found != want {
			t.Errorf("%q: found is %v", text, found)
		}
	}
}

func TestAGameThatEndsAgainIsListedCountedAndRankedOnce(t *testing.T) {
	endings := []replay.Game{gameOf("undone", 5), gameOf("undone", 9), gameOf("undone", 7)}
	endings[2].Date = endings[1].Date
	records := recordsOf(endings...)
	if records.Games != 1 || records.Vanished != 2 || !slices.Equal(scores(records.Best), []int{9}) ||
		!slices.Equal(scores(records.Latest), []int{7}) {
		t.Errorf("got %+v", records)
	}
}

func TestTheLatestAreInOrderOfArrivalWhateverTheClockSays(t *testing.T) {
	folder := &memory{}
	s := openWith(t, folder)
	for n := range keptLatest {
		s.Finish(gameOf(idOf(n), 1000+n))
	}
	s.Finish(gameOf("corrected", 1))
	s.Save(saveOf("waiting", 2))
	flush(t, s)
	elsewhere := InMemory()
	carry(t, s, elsewhere)
	for _, s := range []*Store{s, openWith(t, folder), elsewhere} {
		latest := s.Records().Latest
		expectScores(t, "the latest", scores(latest[:3]), 2, 1, 1049)
		_, err := s.Replay(latest[1])
		must(t, err)
	}
}

func TestOnlySixtyFoursAreCounted(t *testing.T) {
	ten, usual := gameOf("ten", 1), gameOf("usual", 2)
	ten.Target = 10
	usual.Target = 64
	got := recordsOf(ten, usual).Vanished
	if got != usual.Trace.Vanished {
		t.Errorf("got %d", got)
	}
}

func TestLostRecordsAreRestoredWithTheirWholeHistory(t *testing.T) {
	for name, spoil := range map[string]func(f files, text string) error{
		"deleted":   func(f files, _ string) error { return f.remove(recordsFile) },
		"cut short": func(f files, text string) error { return f.write(recordsFile, []byte(text[:99])) },
		"edited": func(f files, text string) error {
			return f.write(recordsFile, []byte(strings.Replace(text, `"score": 2`, `"score": 4`, 1)))
		},
	} {
		folder := &memory{}
		s := openWith(t, folder)
		for n := range keptLatest + 5 {
			s.Finish(gameOf(idOf(n), n))
		}
		flush(t, s)
		written, err := folder.read(recordsFile)
		must(t, err)
		must(t, spoil(folder, string(written)))
		got := openWith(t, folder).Records()
		rewritten, err := folder.read(recordsFile)
		if !reflect.DeepEqual(got, s.Records()) || err != nil || string(rewritten) != string(written) {
			t.Errorf("%s: got %+v, want %+v", name, got, s.Records())
		}
	}
}

// solvedLevels returns a folder in which so many levels have been solved.
func solvedLevels(t testing.TB, count int) *memory {
	folder := &memory{}
	s := openWith(t, folder)
	for n := range count {
		game := gameOf(idOf(n), n)
		game.Setup = engine.Setup{Level: n + 1, Text: game.ID}
		must(t, s.writeGame(replayFile(replayName(&game)), &game))
	}
	return folder
}

func TestRecordsLargerThanAnyTextFileAreReadBack(t *testing.T) {
	home := t.TempDir()
	data, err := recordsFormat.Seal(recordsOf(gameOf("game", 1)))
	must(t, err)
	put(t, home, recordsFile, strings.Repeat(" ", textfile.MaxBytes)+string(data))
	s := open(t, home)
	notices := noticesOf(s)
	if s.Records().Games != 1 || len(notices) > 0 {
		t.Errorf("%d games; notices %q", s.Records().Games, notices)
	}
}

func TestARunOfGamesCostsLargeRecordsOneWrite(t *testing.T) {
	folder := &faulty{files: solvedLevels(t, 500)}
	s := openWith(t, folder)
	s.recordsRestUntil = s.recordsRestUntil.AddDate(1, 0, 0) // however slow the machine
	folder.recordsWrites.Store(0)
	for n := range 20 {
		s.Finish(gameOf(fmt.Sprint("restart-", n), n))
		s.writer.runPlanned()
	}
	flush(t, s)
	writes := folder.recordsWrites.Load()
	if writes != 1 || openWith(t, folder).Records().Games != 520 {
		t.Errorf("%d writes", writes)
	}
}

func tryOf(id string, date uint64, score int) replay.Game {
	game := gameOf(id, score)
	game.Mode = "daily"
	game.Setup.Seed = date
	return game
}

func TestOneTryCountsOnEachDate(t *testing.T) {
	folder := &memory{}
	one, other := openWith(t, folder), openWith(t, folder)
	one.Finish(tryOf("future", 20361225, 1))
	one.Finish(tryOf("first", 20261225, 2))
	flush(t, one)
	other.Finish(tryOf("second", 20261225, 3))
	flush(t, other)
	other.Refresh()
	records := other.Records()
	first, _ := other.Account(Subject{Mode: "daily", Seed: 20261225}).firstTry()
	if first.Game != "first" || !slices.Equal(scores(records.Best), []int{2, 1}) || !records.Latest[0].Practice {
		t.Errorf("got %+v", records)
	}
	if !other.Tried("daily", 20261225) || other.Tried("daily", 20261226) {
		t.Error("tries are miscounted")
	}
}

func BenchmarkRebuild(b *testing.B) {
	for _, count := range []int{2000, 10000} {
		s := &Store{files: solvedLevels(b, count)}
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				s.recordsOfReplays()
			}
		})
	}
}

func TestATryKeepsItsReplayThroughAnyNumberOfOtherGames(t *testing.T) {
	home := t.TempDir()
	s := open(t, home)
	for day := range keptBest + 2 {
		try := gameOf(idOf(day), 1000-day)
		try.Mode, try.Setup.Seed, try.Date = "daily", uint64(day+1), time.Unix(int64(day), 0)
		s.Finish(try)
	}
	for n := range keptLatest + 5 {
		s.Finish(gameOf(idOf(100+n), 2000+n))
	}
	flush(t, s)
	s = open(t, home)
	kept := s.Records().Latest[keptLatest:]
	for _, e := range kept {
		_, err := s.Replay(e)
		must(t, err)
	}
	if !slices.Equal(scores(kept), []int{989, 990}) {
		t.Errorf("the older games that are kept scored %v", scores(kept))
	}
}
