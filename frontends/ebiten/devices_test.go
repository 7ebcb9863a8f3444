package ebiten

import (
	"slices"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"

	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestKeysHaveTheNamesOfTheirPlaces(t *testing.T) {
	for place, name := range keyNames {
		if !name.Bindable() && name != engine.KeyEsc {
			t.Errorf("%v is called %q, which is no key", place, name)
		}
		label := place.String()
		last := label[len(label)-1]
		if (len(label) == 1 || last <= '9') && name != engine.Key(rune(last|0x20)) {
			t.Errorf("%v is called %q", place, name)
		}
	}
}

func TestEachPadButtonHasItsOwnPlace(t *testing.T) {
	places := slices.Compact(slices.Sorted(slices.Values(padButtons[:])))
	if len(places) != len(input.Pad{}.Buttons) {
		t.Errorf("%d places for %d buttons", len(places), len(input.Pad{}.Buttons))
	}
}

func TestKeysThatABrowserHasGivenAreNotGivenAgainByTheNextTick(t *testing.T) {
	d := devices{byEvents: true}
	d.unchanged().Strike(engine.KeySpace)
	d.unchanged().Mouse.Left = true
	state := d.poll(true)
	if len(state.Struck) > 0 || !state.Mouse.Left {
		t.Errorf("the tick has the keys %v, and the button is down: %v", state.Struck, state.Mouse.Left)
	}
}

func TestOfTwoKeysInOneFrameTheOneThatIsUpAgainCameFirst(t *testing.T) {
	for up, want := range map[ebiten.Key]ebiten.Key{ebiten.KeySpace: ebiten.KeySpace, ebiten.KeyF1: ebiten.KeyTab} {
		keys := []ebiten.Key{ebiten.KeySpace, ebiten.KeyTab}
		sortStruck(keys, func(key ebiten.Key) bool { return key == up })
		if keys[0] != want {
			t.Errorf("with %v up again, the order is %v", up, keys)
		}
	}
}

func TestWithoutNumLockTheNumberPadIsArrows(t *testing.T) {
	two, one := ebiten.KeyNumpad2, ebiten.KeyNumpad1
	got := []engine.Key{nameOf(two, true), nameOf(two, false), nameOf(one, false)}
	if !slices.Equal(got, []engine.Key{"2", engine.KeyDown, ""}) {
		t.Errorf("got %q", got)
	}
}

func TestCtrlMakesAShortcutOfALetterButNotOfAnArrow(t *testing.T) {
	control := modifiers{control: true}
	if !isShortcut("r", control) || isShortcut(engine.KeyLeft, control) || isShortcut(engine.KeyCtrl, control) {
		t.Error("Ctrl+R is the browser's, and Ctrl and Ctrl+Left are the game's")
	}
	if !isShortcut(engine.KeyLeft, modifiers{system: true}) {
		t.Error("Alt+Left is the browser's")
	}
}

func TestAnIdleUpdateAllocatesNothing(t *testing.T) {
	a := apptest.Start(t, app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: "classic"}).App
	g := newGame(a, keyLabels{}, true)
	allocations := testing.AllocsPerRun(20, func() { _ = g.Update() })
	if allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
