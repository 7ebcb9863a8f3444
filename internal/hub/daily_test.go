package hub

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"puyo64/bot"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/online"
	"puyo64/internal/replay"
)

const (
	today     = "2026-03-14"
	todaySeed = 20260314
)

func boardRig(t *testing.T, folder string) (*rig, online.DailyBoard) {
	scores, err := OpenScores(folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { scores.Close() })
	r := newRig(t, func(c *Config) { c.Scores = scores })
	return r, online.DailyBoard{Network: r.Local("home"), Server: "http://test/prefix"}
}

func playDaily(t *testing.T, seed uint64, player bot.Bot) replay.Game {
	session := enginetest.Start(t, testModes[0], engine.Setup{Seed: seed})
	pilot := player.Pilot(bot.Pace{})
	for !session.Status().Over() {
		session.Step(pilot(session.World()))
	}
	return replay.Of(session, replay.Label{ID: "try", Mode: "daily", Date: testEpoch})
}

func TestTheBoardKeepsEachPlayersFirstTry(t *testing.T) {
	_, board := boardRig(t, filepath.Join(t.TempDir(), "a folder? 100%"))
	good, poor := playDaily(t, todaySeed, bot.Greedy), playDaily(t, todaySeed, bot.Random(1))
	sneaky := "');--<b>\x1b[2J"
	for _, try := range []struct {
		name  string
		game  replay.Game
		place int // 0 if it is refused
	}{{"Ann", poor, 1}, {"Bo", good, 1}, {"Ann", good, 0}, {"Ann", poor, 2}, {sneaky, good, 1}} {
		entry, err := board.Send(t.Context(), try.game, try.name, secretOf(try.name))
		if entry.Place != try.place || (err == nil) != (try.place > 0) {
			t.Errorf("%q got place %d, want %d: %v", try.name, entry.Place, try.place, err)
		}
	}
	got, err := board.Get(t.Context(), today)
	want := online.Board{Version: 1, Date: today, Players: 3, Entries: []online.Entry{
		{ID: 2, Place: 1, Name: "Bo", Score: good.Score},
		{ID: 3, Place: 1, Name: "');--<b>[2J", Score: good.Score},
		{ID: 1, Place: 3, Name: "Ann", Score: poor.Score},
	}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	watched, err := board.Replay(t.Context(), today, 1, testModes, func() bool { return true })
	if err != nil || watched.Digest != poor.Digest {
		t.Errorf("Ann's entry is another game: %v", err)
	}
}

func TestTheBoardTakesNobodysWord(t *testing.T) {
	_, board := boardRig(t, t.TempDir())
	honest := playDaily(t, todaySeed, bot.Random(1))
	for want, spoil := range map[string]func(*replay.Game){
		"play ends":    func(g *replay.Game) { g.Score += 1000 },
		"departs":      func(g *replay.Game) { g.Presses = g.Presses[3:] },
		"first try":    func(g *replay.Game) { g.Practice = true },
		"without help": func(g *replay.Game) { g.Assisted = true },
		"not finished": func(g *replay.Game) { g.Status = 0 },
		"that day's":   func(g *replay.Game) { g.Mode = "versus" },
		"are open":     func(g *replay.Game) { *g = playDaily(t, todaySeed+1, bot.Random(1)) },
		"understand":   func(g *replay.Game) { g.Setup.Text = strings.Repeat("#", maxSubmissionBytes) },
		"longer": func(g *replay.Game) {
			g.Ticks = 2 * maxDailyTicks
			g.Trace.Checkpoints = make([]uint16, g.Ticks/engine.CheckpointTicks)
		},
	} {
		game := honest
		spoil(&game)
		_, err := board.Send(t.Context(), game, "Ann", secretOf("Ann"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	file, _ := honest.Encode()
	edited := strings.Replace(string(file), `"try"`, `"mine"`, 1)
	body, _ := json.Marshal(online.Submission{Version: 1, Name: "Ann", Secret: secretOf("Ann"), Replay: edited})
	status, _, _ := board.Network.Fetch(t.Context(), board.Server+"/api/daily/"+today, body)
	got, err := board.Get(t.Context(), today)
	if status != 422 || err != nil || len(got.Entries) != 0 {
		t.Errorf("an edited file got status %d, and the board is %+v, %v", status, got, err)
	}
}

func TestTheBoardsWorkIsLimited(t *testing.T) {
	r, board := boardRig(t, t.TempDir())
	game := playDaily(t, todaySeed, bot.Random(1))
	expect := func(name, want string) {
		t.Helper()
		_, err := board.Send(t.Context(), game, name, secretOf(name))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s got %v, want %q", name, err, want)
		}
	}
	for range maxChecks {
		r.checking <- struct{}{}
	}
	expect("Busy", "full")
	<-r.checking
	r.Scores.maxEntries = 1
	expect("Ann", "")
	expect("Bo", "full")
	for range 2 * DefaultLimits.PerAddress {
		_, _ = board.Get(t.Context(), "no-date")
	}
	expect("Ann", "too many")
}

func TestAVersion1DatabaseOpensAndANewerOneIsRefused(t *testing.T) {
	folder := t.TempDir()
	err := os.CopyFS(folder, os.DirFS("testdata/database-1"))
	if err != nil {
		t.Fatal(err)
	}
	r, board := boardRig(t, folder)
	got, err := board.Get(t.Context(), today)
	if err != nil || len(got.Entries) != 1 {
		t.Fatalf("got %+v, %v", got, err)
	}
	game, err := board.Replay(t.Context(), today, got.Entries[0].ID, testModes, func() bool { return true })
	if err != nil || game.Score != got.Entries[0].Score {
		t.Errorf("its entry plays to %d: %v", game.Score, err)
	}
	_, err = r.Scores.db.Exec("PRAGMA user_version = 2")
	if err == nil {
		_, err = OpenScores(folder)
	}
	if err == nil || !strings.Contains(err.Error(), "newer") {
		t.Errorf("got %v", err)
	}
}
