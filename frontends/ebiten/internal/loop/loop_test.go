package loop_test

import (
	"image"
	"math"
	"reflect"
	"slices"
	"testing"

	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/art"
	"puyo64/frontends/ebiten/internal/canvas"
	"puyo64/frontends/ebiten/internal/input"
	"puyo64/frontends/ebiten/internal/loop"
	"puyo64/frontends/ebiten/internal/sound"
	"puyo64/internal/tour"
	"puyo64/view"
)

func TestTheFrameRateDoesNotChangeTheGame(t *testing.T) {
	boardsAt := func(framesPerSecond int) []view.Board {
		r, frames := open(t, config("classic")), 0
		for tick, key := range slices.Collect(tour.Moves(45)) {
			for wait := range 12 {
				r.Tick(&input.State{Down: []engine.Key{key}[:1-min(wait, 1)]}, true)
				for ; frames < (tick*12+wait)*framesPerSecond/engine.TicksPerSecond; frames++ {
					r.Frame(r.size, r.density)
				}
			}
		}
		return r.app.Screen().Boards
	}
	want := boardsAt(60)
	for _, rate := range []int{30, 144, 240} {
		got := boardsAt(rate)
		if len(want[0].Tiles) < 5 || !reflect.DeepEqual(got, want) {
			t.Errorf("at %d frames a second:\n%+v\nwant\n%+v", rate, got, want)
		}
	}
}

func TestTilesAndTextAtRestLiePixelOnPixelAtAnyScale(t *testing.T) {
	r := open(t, config("zen"))
	r.tap(engine.KeySpace)
	for _, r.density = range []float64{1, 1.25, 1.5, 2} {
		r.size = image.Pt(int(913*r.density), int(641*r.density))
		r.run(120)
		pictures := 0
		for _, q := range r.Scene.Quads {
			if q.Angle != 0 || min(q.From.Dx(), q.From.Dy()) == 1 { // the backdrop's signs, and plain fills
				continue
			}
			pictures++
			sharp := canvas.Rect{
				X: math.Round(q.To.X), Y: math.Round(q.To.Y), W: float64(q.From.Dx()), H: float64(q.From.Dy()),
			}
			if q.To != sharp {
				t.Fatalf("at %v, a sprite of %v is stretched over %v", r.density, q.From, q.To)
			}
		}
		if pictures < 50 {
			t.Fatalf("only %d sprites were drawn", pictures)
		}
	}
}

func (r *rig) expectNoDrawing(when string) {
	r.Helper()
	r.run(60)
	for range 200 {
		r.run(1)
		if !r.redrawn.Empty() {
			r.Fatalf("%s, %v was drawn again", when, r.redrawn)
		}
	}
}

func TestLosingTheFocusPausesAndAPauseDrawsNothing(t *testing.T) {
	r := open(t, config("chase"))
	r.blurred = true
	r.run(1)
	r.blurred = false
	r.app.Expect("Paused")
	r.expectNoDrawing("paused")
}

func TestTheTitleScreenRestsWithoutTheFocus(t *testing.T) {
	r := open(t, config(""))
	r.blurred = true
	r.expectNoDrawing("without the focus")
	r.blurred = false
	still := slices.Clone(r.Scene.Quads)
	r.run(60)
	if slices.Equal(still, r.Scene.Quads) {
		t.Error("it did not move again")
	}
}

func TestAnIdleTickAllocatesNothing(t *testing.T) {
	for _, mode := range []string{"classic", "tetromino", "sokoban"} {
		r := open(t, config(mode))
		r.devices.Pads = []input.Pad{{}}
		allocations := testing.AllocsPerRun(20, func() { r.Tick(&r.devices, true) })
		if allocations > 0 {
			t.Errorf("%s: %v allocations", mode, allocations)
		}
	}
}

func TestReducedMotionMovesNothingButTheGame(t *testing.T) {
	r := open(t, config(""))
	r.click(r.text("Settings"))
	r.click(r.text("Reduced motion"))
	r.tap(engine.KeyEsc)
	r.choose("Arcade", "Zen")
	for r.app.Screen().Layout != view.Play { // past its briefing and its page
		r.tap(engine.KeyEnter)
		r.run(lookTicks)
	}
	for key := range tour.Moves(30) {
		r.tap(key)
		for range 40 {
			before := slices.Clone(r.app.Board().Tiles)
			caption := r.app.Text()
			r.run(1)
			if !r.redrawn.Empty() && slices.Equal(before, r.app.Board().Tiles) && caption == r.app.Text() {
				t.Fatalf("%v changed while the board stood still", r.redrawn)
			}
		}
	}
}

func TestAMissingFontCostsOneNotice(t *testing.T) {
	c := config("")
	c.Modes[0].Name = "\U0010FFFD"
	shared := sprites
	sprites = art.NewLibrary(art.Dark) // a library looks for each character only once
	defer func() { sprites = shared }()
	r := open(t, c)
	r.app.Expect("Install a font")
	r.run(10 * engine.TicksPerSecond)
	if r.app.Screen().Notice != "" {
		t.Errorf("%q is still said", r.app.Screen().Notice)
	}
}

func TestSoundsFollowThePlayerAndTheVolume(t *testing.T) {
	r := open(t, config(""))
	r.run(600)
	if len(r.cues) > 0 {
		t.Errorf("the title screen's game made %v", r.cues)
	}
	r.tap(engine.KeyDown, engine.KeyUp, engine.KeyEnter, engine.KeyUp, "p")
	turn, _ := sound.OfEvent(engine.Event{Kind: engine.Turned})
	want := []sound.Cue{sound.Browse, sound.Browse, sound.Confirm, turn, sound.OfMood(view.Calm)}
	if !slices.Equal(r.cues, want) {
		t.Errorf("heard %v, want %v", r.cues, want)
	}
	r.tap(engine.KeyEsc)
	r.click(r.text("Settings"))
	r.moveMouse(r.text("Volume"))
	r.tap(slices.Repeat([]engine.Key{engine.KeyLeft}, 10)...)
	r.cues = nil
	r.tap(engine.KeyUp, engine.KeyEsc)
	if len(r.cues) > 0 {
		t.Errorf("heard %v at no volume", r.cues)
	}
}

func TestTheTitleAndTheDescriptionSayTheState(t *testing.T) {
	r := open(t, config("classic"))
	r.tap(engine.KeySpace, "p")
	title := loop.Title(r.app.Screen())
	if title != "64 PuyoPuyo – Classic – Paused" {
		t.Errorf("the title is %q", title)
	}
	got := loop.Describe(r.app.Screen())
	want := "Classic; Stage 1 of 6; Goal 100; Speed ×1; 64s made 0; Score 5; Best 5; Paused"
	if got != want {
		t.Errorf("the description is %q, want %q", got, want)
	}
}

func TestAKoreanSystemWithNoFontForItGetsEnglish(t *testing.T) {
	for hasFont, want := range map[bool]string{true: "ko-KR", false: ""} {
		got := loop.ShowableLocale("ko-KR", func(string) bool { return hasFont })
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
