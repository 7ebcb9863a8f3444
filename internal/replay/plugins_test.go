package replay_test

import (
	"bytes"
	"errors"
	"os"
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/replay"
	"puyo64/twists"
	"puyo64/variants/zen"
)

// drawing returns a mode that draws from a stock of plugins.
func drawing(stock ...engine.Plugin) engine.Mode {
	mode := zen.Mode().Stocking(stock...)
	mode.DrawsFromStock = true
	return mode
}

func fileOf(t *testing.T, mode engine.Mode, setup engine.Setup) []byte {
	t.Helper()
	session := enginetest.Start(t, mode, setup)
	for range 300 {
		session.Step(engine.Drop)
	}
	game := replay.Of(session, replay.Label{ID: "a", Mode: mode.ID})
	data, err := game.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestOnlyAGameThatNamesPluginsNeedsVersion3(t *testing.T) {
	offering := zen.Mode().Offering(twists.Ice())
	for version, files := range map[string][][]byte{
		`"version": 2`: {fileOf(t, offering, engine.Setup{})},
		`"version": 3`: {
			fileOf(t, offering, engine.Setup{Twists: []string{"ice"}}),
			fileOf(t, drawing(twists.Ice()), engine.Setup{}),
		},
	} {
		for _, data := range files {
			if !bytes.Contains(data, []byte(version)) {
				t.Errorf("want %s in %s", version, data)
			}
		}
	}
}

func TestAGameKeepsItsPoolWhenTheStockGrows(t *testing.T) {
	data := fileOf(t, drawing(twists.Ice()), engine.Setup{})
	game, err := replay.Verify(data, []engine.Mode{drawing(twists.Ice(), twists.Bomb())})
	if err != nil || !slices.Equal(game.Setup.Pool, []string{"ice"}) {
		t.Errorf("got %v, %v", game.Setup.Pool, err)
	}
}

func TestAnUnknownTwistIsNamed(t *testing.T) {
	stranger := engine.Plugin{ID: "strange-brew", Name: "Strange brew"}
	data := fileOf(t, zen.Mode().Offering(stranger), engine.Setup{Twists: []string{stranger.ID}})
	_, err := replay.Verify(data, catalog.Modes())
	if !errors.As(err, new(*engine.UnknownTwistError)) || !strings.Contains(err.Error(), stranger.ID) {
		t.Errorf("got %v", err)
	}
	_, err = replay.Decode(bytes.Replace(data, []byte(stranger.ID), []byte(`\u001b[2J`), 1))
	if err == nil || !strings.Contains(err.Error(), "twists cannot be read") {
		t.Errorf("got %v", err)
	}
}

func TestTheSampleWithAPoolVerifies(t *testing.T) {
	data, err := os.ReadFile("testdata/pool-3.json")
	if err != nil {
		t.Fatal(err)
	}
	game, err := replay.Verify(data, []engine.Mode{drawing(twists.All()...)})
	if err != nil || !slices.Equal(game.Setup.Pool, []string{"ice"}) {
		t.Errorf("got %v, %v", game.Setup.Pool, err)
	}
}
