//go:build !js

package store

import (
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"puyo64/components"
	"puyo64/engine"
	"puyo64/internal/replay"
	"puyo64/variants/classic"
)

func expectScores(t *testing.T, what string, got []int, want ...int) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Errorf("%s are %v, want %v", what, got, want)
	}
}

// twoCopies returns two stores that have both read one save.
func twoCopies(t *testing.T, save replay.Game) (folder files, one, other *Store) {
	folder = &memory{}
	one = openWith(t, folder)
	one.Save(save)
	flush(t, one)
	return folder, one, openWith(t, folder)
}

func TestOneSaveContinuedInTwoCopiesBecomesTwo(t *testing.T) {
	folder, ahead, stale := twoCopies(t, saveOf("game", 1))
	for score := 2; score < 5; score++ {
		ahead.Save(saveOf("game", 10*score))
		flush(t, ahead)
		stale.Save(saveOf("game", score))
		flush(t, stale)
	}
	expectNotice(t, stale, "Both are kept")
	expectScores(t, "the saves", savedScores(openWith(t, folder)), 40, 4)

	ahead.Finish(gameOf("game", 50))
	flush(t, ahead) // games are listed in the order in which they reach the disk
	stale.Finish(gameOf("game", 5))
	flush(t, stale)
	later := openWith(t, folder)
	expectScores(t, "the saves", savedScores(later))
	expectScores(t, "the latest", scores(later.Records().Latest), 5, 50)
}

func TestOnlyOneBranchOfATryCounts(t *testing.T) {
	save := tryOf("try", 20261225, 1)
	save.Status = components.Playing
	folder, ahead, stale := twoCopies(t, save)
	ahead.Finish(tryOf("try", 20261225, 2))
	flush(t, ahead)
	stale.Finish(tryOf("try", 20261225, 9))
	flush(t, stale)
	records := openWith(t, folder).Records()
	expectScores(t, "the best", scores(records.Best), 2)
	expectScores(t, "the latest", scores(records.Latest), 9, 2)
}

func TestGivingUpLeavesWhatAnotherCopyHasPlayedSince(t *testing.T) {
	folder, ahead, stale := twoCopies(t, saveOf("game", 1))
	ahead.Save(saveOf("game", 7))
	flush(t, ahead)
	stale.GiveUp("game")
	flush(t, stale)
	expectScores(t, "the saves", savedScores(openWith(t, folder)), 7)
	ahead.Finish(gameOf("game", 20))
	flush(t, ahead)
	expectScores(t, "the history", scores(openWith(t, folder).Records().History), 20)
}

func TestAGameGivenUpElsewhereGoesOnAndIsRecordedOnce(t *testing.T) {
	folder, playing, other := twoCopies(t, saveOf("game", 1))
	other.GiveUp("game")
	flush(t, other)
	playing.Finish(gameOf("game", 20))
	flush(t, playing)
	expectScores(t, "the best", scores(openWith(t, folder).Records().Best), 20)
}

func TestAFinishedGameCanBeUndoneAndSavedAgain(t *testing.T) {
	for _, between := range []func(*Store){func(*Store) {}, func(s *Store) { flush(t, s) }} {
		folder := &memory{}
		s := openWith(t, folder)
		s.Finish(gameOf("game", 1))
		between(s)
		s.Save(saveOf("game", 2))
		notices := noticesOf(s)
		if len(notices) > 0 {
			t.Error(notices)
		}
		later := openWith(t, folder)
		expectScores(t, "the saves", savedScores(later), 2)
		expectScores(t, "the history", scores(later.Records().History), 2)
	}
}

func TestASyncToolsCopyEndsLikeAnySave(t *testing.T) {
	folder, _, _ := twoCopies(t, saveOf("game", 1))
	data, err := folder.read(saveFile("game"))
	must(t, err)
	must(t, folder.write("saves/game (conflicted copy).json", data))
	s := openWith(t, folder)
	copied := s.Saves()[slices.IndexFunc(s.Saves(), func(save replay.Game) bool { return save.ID != "game" })]
	s.Save(saveOf(copied.ID, 2))
	flush(t, s)
	s = openWith(t, folder)
	s.Finish(gameOf(copied.ID, 3))
	flush(t, s)
	names := folder.list(savesFolder)
	if !slices.Equal(names, []string{saveFile("game")}) {
		t.Errorf("the saves are %q", names)
	}
}

func TestAnUnreadableSaveIsLeftAlone(t *testing.T) {
	folder, _, _ := twoCopies(t, saveOf("game", 1))
	s := openWith(t, &faulty{files: folder, unreadable: saveFile("game")})
	expectNotice(t, s, "saves/game.json cannot be read, and is left as it is: permission denied")
	expectScores(t, "the saves", savedScores(openWith(t, folder)), 1)
}

func TestAGamePastTheLimitKeepsItsLastSave(t *testing.T) {
	folder, s, _ := twoCopies(t, saveOf("game", 1))
	long := gameOf("game", 2)
	long.Ticks = replay.MaxTicks + 1
	s.Finish(long)
	expectNotice(t, s, "too long")
	later := openWith(t, folder)
	expectScores(t, "the saves", savedScores(later), 1)
	notices := noticesOf(later)
	if len(notices) > 0 {
		t.Error(notices)
	}
}

func TestFailedWritesAreTriedAgain(t *testing.T) {
	folder := &faulty{files: &memory{}}
	s := openWith(t, folder)
	full := errors.New("no space left on device")
	folder.writeErr.Store(&full)
	s.Save(saveOf("waiting", 1))
	s.Finish(gameOf("solved", 2))
	s.ChangeSettings(func(s *Settings) { s.Volume = 3 })
	s.PutDocument("editor", "set.txt", "mine")
	expectNotice(t, s, "Progress cannot be saved: no space")
	if !errors.Is(s.Flush(), full) {
		t.Error("a flush hides the failure")
	}
	s.Refresh()
	expectScores(t, "the best in memory", scores(s.Records().Best), 2, 1)

	folder.writeErr.Store(nil)
	flush(t, s)
	later := openWith(t, folder)
	expectScores(t, "the best", scores(later.Records().Best), 2, 1)
	text, _ := later.Document("editor", "set.txt")
	if later.Settings().Volume != 3 || text != "mine" {
		t.Errorf("the volume is %d, and the document %q", later.Settings().Volume, text)
	}
}

func TestALockThatIsNeverFreedLosesNothing(t *testing.T) {
	folder := &faulty{files: &memory{}}
	folder.lockHeld.Store(true)
	s := openWith(t, folder)
	s.Save(saveOf("waiting", 1))
	s.Finish(gameOf("solved", 2))
	flush(t, s)
	notices := noticesOf(s)
	if len(notices) > 0 || folder.recordsWrites.Load() > 0 {
		t.Errorf("notices %q, and %d writes without the lock", notices, folder.recordsWrites.Load())
	}
	openWith(t, folder.files) // the next start has the lock, and records what waits
	later := openWith(t, folder.files)
	expectScores(t, "the saves", savedScores(later), 1)
	expectScores(t, "the recorded games", scores(later.records.Latest), 2)
}

func TestTheFoldersOwnLockIsNotWaitedForWithoutEnd(t *testing.T) {
	home := t.TempDir()
	unlock, err := disk{home, home}.lock()
	must(t, err)
	s := open(t, home)
	s.Finish(gameOf("solved", 2))
	flush(t, s)
	unlock()
	expectScores(t, "the best", scores(open(t, home).records.Best), 2)
}

func TestADamagedFileIsSetAsideAndANewerOneLeftAlone(t *testing.T) {
	for _, c := range []struct{ name, text, keptAs, notice string }{
		{recordsFile, `{"format": "puyo64-rec`, "records.json.damaged-2", "set aside"},
		{recordsFile, `{"format": "puyo64-records", "version": 4}`, recordsFile, "newer version"},
		{"saves/old.json", "\x00\x00", "saves/old.json.damaged-2", "set aside"},
		{"saves/old.json", `{"format": "puyo64-replay", "version": 4}`, "saves/old.json", "newer version"},
		{settingsFile, "version = 2\nvolume = 3", settingsFile, "newer version"},
	} {
		home := t.TempDir()
		put(t, home, c.name, c.text)
		put(t, home, c.name+".damaged-1", "earlier")
		s := open(t, home)
		s.Save(saveOf("new", 1))
		s.Finish(gameOf("new", 2))
		s.ChangeSettings(func(s *Settings) { s.Ghost = false })
		expectNotice(t, s, c.notice)
		expectScores(t, "the best", scores(open(t, home).Records().Best), 2)
		if contentOf(home, c.keptAs) != c.text || !strings.HasPrefix(contentOf(home, c.name+".damaged-1"), "earlier") {
			t.Errorf("%s was not kept as %s", c.text, c.keptAs)
		}
	}
}

func TestAStartDoesNotPlayAVeryLongSaveAgain(t *testing.T) {
	home := t.TempDir()
	save := saveOf("long", 1)
	save.Result = engine.Result{Text: "in words"}
	save.Ticks = mostTicksToUpgrade + engine.CheckpointTicks
	save.Trace.Checkpoints = make([]uint16, save.Ticks/engine.CheckpointTicks)
	s := open(t, home)
	s.Save(save)
	flush(t, s)
	mode := classic.Mode()
	mode.Start = func(*engine.World, engine.Setup) error {
		t.Error("it was played again")
		return os.ErrInvalid
	}
	if saves := Open(home, mode).Saves(); len(saves) != 1 {
		t.Errorf("the saves are %v", saves)
	}
}
