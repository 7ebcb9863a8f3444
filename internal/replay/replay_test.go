package replay_test

import (
	"bytes"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/envelope"
	"puyo64/internal/replay"
	"puyo64/variants/classic"
)

// playOut has pilots play until the game is over or has run for so many ticks.
func playOut(t testing.TB, mode engine.Mode, setup engine.Setup, ticks int, pilots ...engine.Pilot) replay.Game {
	t.Helper()
	s := enginetest.Start(t, mode, setup)
	for s.Tick() < ticks && !s.Status().Over() {
		actions := []engine.Action{engine.Continue, engine.Continue}
		for i, w := range s.Worlds() {
			if s.Status() != components.Cleared {
				actions[i] = pilots[i](w)
			}
		}
		s.Step(actions...)
	}
	date := time.Date(2026, 12, 25, 0, 0, 0, 0, time.UTC)
	return replay.Of(s, replay.Label{ID: "sample-" + mode.ID, Mode: mode.ID, Date: date})
}

// person plays well, at a pair a second.
func person() engine.Pilot { return bot.Bot(bot.Preview).Pilot(bot.Pace{Press: 8, Pair: 60}) }

func masher(seed uint64) engine.Pilot {
	random := engine.NewRand(seed)
	return func(*engine.World) engine.Action {
		if random.Intn(8) > 0 {
			return engine.None
		}
		return engine.Action(random.Intn(int(engine.Continue) + 1))
	}
}

func encode(t testing.TB, game replay.Game) []byte {
	t.Helper()
	data, err := game.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func firstLevel(mode engine.Mode, seed uint64) engine.Setup {
	if mode.Levels == nil {
		return engine.Setup{Seed: seed}
	}
	levels, _ := mode.Levels(nil)
	return engine.Setup{Seed: seed, Level: 1, Text: levels[0].Text}
}

func TestAnyGameComesBackFromItsFileAndVerifies(t *testing.T) {
	for _, mode := range catalog.Modes() {
		for _, seed := range []uint64{0, 1<<64 - 1} {
			game := playOut(t, mode, firstLevel(mode, seed), 2000, masher(seed), masher(seed+1))
			data := encode(t, game)
			read, err := replay.Verify(data, catalog.Modes())
			if err != nil || !reflect.DeepEqual(read.Presses, game.Presses) || !bytes.Equal(encode(t, read), data) {
				t.Errorf("%s, seed %d: %v", mode.ID, seed, err)
			}
		}
	}
}

func TestAWonClassicIsSmallAndSurvivesBeingMailed(t *testing.T) {
	game := playOut(t, classic.Mode(), engine.Setup{Seed: 1}, 1e6, person())
	data := encode(t, game)
	if game.Status != components.Won || len(data) > 3000 {
		t.Errorf("%v in %d bytes", game.Status, len(data))
	}
	mailed := "\ufeff" + strings.NewReplacer("\n ", "\r\n\t", "\n", "\r\n\r\n").Replace(string(data))
	_, err := replay.Verify([]byte(mailed), catalog.Modes())
	if err != nil {
		t.Error(err)
	}
}

func TestABadReplayIsRefusedWithTheCause(t *testing.T) {
	good := string(encode(t, playOut(t, classic.Mode(), engine.Setup{Seed: 1}, 1e6, person())))
	set := func(key, value string) string {
		return regexp.MustCompile(`"`+key+`": [^,\n]*`).ReplaceAllLiteralString(good, `"`+key+`": `+value)
	}
	middle := strings.Index(good, `"presses"`) + 600
	for want, file := range map[string]string{
		"is empty":                        "",
		"is cut short":                    good[:len(good)/2],
		"is not a puyo64-replay file":     `{"format": "puyo64-records", "version": 1}`,
		"newer version":                   set("version", "4"),
		"claims 1000000000000 ticks":      set("ticks", "1000000000000"),
		"which need 60000 checkpoints":    set("ticks", "18000000"),
		"but play ends won with score":    set("score", "9999"),
		"play does not give":              set("vanished", "99"),
		"its ticks cannot be":             set("ticks", "1e30"),
		"between ticks 0 and 300":         set("seed", `"2"`),
		"edited, and departs":             good[:middle] + strings.Replace(good[middle:], "x", "h", 1),
		"checksum does not match":         set("value", "9999"),
		`press 1 cannot be read: "(32)"`:  set("presses", `"(32)"`),
		`press 1 cannot be read: "(3]"`:   set("presses", `"(3]"`),
		`the mode "chess"`:                set("mode", `"chess"`),
		"press 1 comes after the last":    set("presses", `"99999999999999999999l"`),
		`press 2 cannot be read: "0l"`:    set("presses", `"l0l"`),
		`press 1 cannot be read: "\x1b["`: set("presses", `"\u001b["`),
		"its id":                          set("id", `"../../x"`),
	} {
		_, err := replay.Verify([]byte(file), catalog.Modes())
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnOnlineMatchWithOwnActionsComesBack(t *testing.T) {
	game := replay.Game{
		Label: replay.Label{ID: "match", Mode: "duel", Players: [2]string{"민수", "Al\x1b[2J"}, Seat: 1},
		Setup: engine.Setup{RivalDelay: 60},
		Ticks: 20,
		Presses: []engine.Press{
			{Tick: 1, Action: engine.OwnAction},
			{Tick: 1, Player: 1, Action: engine.OwnAction + engine.OwnActions - 1},
			{Tick: 13, Action: engine.Left},
		},
		Result: engine.Result{Amounts: []engine.Amount{{Value: 3, Of: 5, Unit: engine.Targets}}},
	}
	read, err := replay.Decode(encode(t, game))
	game.Players[1] = "Al[2J"
	if err != nil || !reflect.DeepEqual(read, game) {
		t.Errorf("got %+v, %v", read, err)
	}
}

func TestAGameOfOtherRulesSaysSo(t *testing.T) {
	data := encode(t, playOut(t, classic.Mode(), engine.Setup{Seed: 1}, 600, person()))
	changed := classic.Mode()
	changed.Schedule = changed.Schedule.InsertAfter("Scoring", engine.System{
		Name: "Bonus",
		Run:  func(w *engine.World) { w.Progress().Score++ },
	})
	_, err := replay.Verify(data, []engine.Mode{changed})
	if err == nil || !strings.HasPrefix(err.Error(), "was made under other rules") {
		t.Errorf("got %v", err)
	}
}

func TestAGameTooLongToReadIsNotWritten(t *testing.T) {
	games := []replay.Game{{Ticks: replay.MaxTicks + 1}, {Presses: make([]engine.Press, replay.MaxPresses+1)}}
	for _, game := range games {
		_, err := game.Encode()
		if err == nil || !strings.Contains(err.Error(), "limit") {
			t.Errorf("got %v", err)
		}
	}
}

func FuzzVerify(f *testing.F) {
	modes := catalog.Modes()
	for _, mode := range modes {
		f.Add(encode(f, playOut(f, mode, firstLevel(mode, 1), 320, masher(1), masher(2))))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		_, _ = replay.Verify(data, modes) // any verdict but a panic will do
		game, err := replay.Decode(data)
		if err != nil && !errors.Is(err, envelope.ErrEdited) {
			return
		}
		again, err := replay.Decode(encode(t, game))
		if err != nil || !reflect.DeepEqual(again.Presses, game.Presses) {
			t.Errorf("what was read does not survive being written: %v", err)
		}
	})
}

// benchmarkVerify reports how many times as fast as play a file is read and verified.
func benchmarkVerify(b *testing.B, data []byte) {
	modes, ticks := catalog.Modes(), 0
	for b.Loop() {
		game, err := replay.Verify(data, modes)
		if err != nil {
			b.Fatal(err)
		}
		ticks += game.Ticks
	}
	b.ReportMetric(float64(ticks)/engine.TicksPerSecond/b.Elapsed().Seconds(), "×real-time")
}

func BenchmarkVerifyByLength(b *testing.B) {
	for _, stages := range []int{10, 100} {
		var rules strings.Builder
		for stage := range stages {
			fmt.Fprintf(&rules, "[[stage]]\ngoal = %d\nspeed = 1\nminus_percent = 0\n", 100*(stage+1))
		}
		data := encode(b, playOut(b, classic.Mode(), engine.Setup{Text: rules.String()}, 1e6, person()))
		b.Run(fmt.Sprint(stages, " stages"), func(b *testing.B) { benchmarkVerify(b, data) })
	}
}
