package describe_test

import (
	"testing"

	"puyo64/app/internal/screens/describe"
	"puyo64/app/internal/screentest"
	"puyo64/engine"
	"puyo64/internal/replay"
)

func TestADailysLineSaysWhatTheGameWasWorth(t *testing.T) {
	s := screentest.Shell(t)
	daily := s.Library.Find("daily")
	s.Library.KeepPar(daily, engine.Setup{Seed: 20300501}, 900)
	for want, game := range map[string]replay.Summary{
		"line · par 900":              {Mode: "daily", Seed: 20300501},
		"line · with help · practice": {Mode: "daily", Seed: 20300502, Assisted: true, Practice: true},
		"line":                        {Mode: "sokoban", Assisted: true},
	} {
		game.Share = "line"
		got := describe.ShareLine(s, game)
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestJoinedPartsAreOneHarmlessLine(t *testing.T) {
	got := describe.Join([]string{"one\ntwo", "", "\x1b[2J"}, ", ")
	if got != "one two, ?[2J" {
		t.Errorf("got %q", got)
	}
}
