package ebiten

import (
	"slices"
	"testing"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/internal/apptest"
	"puyo64/internal/catalog"
)

func TestKeysHaveTheNamesOfTheirPlaces(t *testing.T) {
	for place, name := range keyNames {
		if !name.Bindable() && name != engine.KeyEsc {
			t.Errorf("%v is called %q, which is no key", place, name)
		}
		label := place.String()
		if last := label[len(label)-1]; (len(label) == 1 || last <= '9') && name != engine.Key(rune(last|0x20)) {
			t.Errorf("%v is called %q", place, name)
		}
	}
}

func TestEachPadButtonHasItsOwnPlace(t *testing.T) {
	if places := slices.Compact(slices.Sorted(slices.Values(padButtons[:]))); len(places) != len(input.Pad{}.Buttons) {
		t.Errorf("%d places for %d buttons", len(places), len(input.Pad{}.Buttons))
	}
}

func TestATapBetweenTwoTicksIsDownForOne(t *testing.T) {
	tap := input.Finger{ID: 3, X: 10, Y: 20}
	d := devices{landed: []input.Finger{tap}}
	if fingers := d.poll(true).Fingers; !slices.Equal(fingers, []input.Finger{tap}) || len(d.poll(true).Fingers) > 0 {
		t.Errorf("the first tick had %v, and the second %v", fingers, d.state.Fingers)
	}
}

func TestAnIdleUpdateAllocatesNothing(t *testing.T) {
	a := apptest.Start(t, app.Config{Frontend: app.Frontend{Window: true}, Modes: catalog.Modes(), Mode: "classic"}).App
	g := &game{app: a, loop: loop.New(a, sound.Speaker{}.Play), mute: true}
	if allocations := testing.AllocsPerRun(20, func() { _ = g.Update() }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}
