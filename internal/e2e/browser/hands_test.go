//go:build e2e

package browser

import (
	"bytes"
	"context"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/storage"
	"github.com/chromedp/chromedp"
)

// The phone's size, and the places of its controls, in CSS pixels.
var (
	phone       = image.Pt(320, 560)
	pauseButton = image.Pt(290, 30)
	leftButton  = image.Pt(45, 530)
	dropButton  = image.Pt(275, 530)
	well        = image.Pt(110, 300)
)

func asPhone(size image.Point, scale float64) chromedp.Action[chromedp.Void] {
	return chromedp.EmulateViewport(int64(size.X), int64(size.Y),
		chromedp.EmulateScale(scale), chromedp.EmulateMobile, chromedp.EmulateTouch)
}

// command is a step that sends one command of the browser's protocol.
func command[P, R any](name cdp.Command[P, R], params P) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
		_, err := cdp.Call(ctx, target, name, params)
		return err
	})
}

// newcomer opens a tab in a browser that has never seen the game at an address.
func (b tab) newcomer(address string) tab {
	b = b.anotherTab()
	forget := storage.ClearDataForOriginParams{Origin: strings.TrimSuffix(address, "/"), StorageTypes: "local_storage"}
	b.do(command(storage.ClearDataForOrigin, forget))
	return b
}

func (b tab) anotherTab() tab {
	b.do() // starts the browser
	page, closeTab := chromedp.NewContext(b.browser)
	b.Cleanup(closeTab)
	other := tab{b.T, page}
	other.do(asPhone(phone, 1))
	return other
}

// waitTicks lets so many of the game's ticks pass, however slow the machine: a frame makes up five at most.
func (b tab) waitTicks(ticks int) {
	b.Helper()
	b.value(fmt.Sprintf(`(window.ticksLeft = %d, (function count(last) {
		requestAnimationFrame(now => {
			ticksLeft -= Math.min((now - last) * 0.06, 4);
			if (ticksLeft > 0) count(now);
		});
	})(performance.now()))`, ticks))
	b.await("ticksLeft <= 0", "true")
}

// look waits for longer than a dialog takes to come in, or a double tap to end.
func (b tab) look() {
	b.Helper()
	b.waitTicks(32)
}

func (b tab) expect(text string) {
	b.Helper()
	said := b.value(label)
	if !strings.Contains(said, text) {
		b.Fatalf("%q is not in %q", text, said)
	}
}

func (b tab) expectNo(text string) {
	b.Helper()
	said := b.value(label)
	if strings.Contains(said, text) {
		b.Fatalf("%q is in %q", text, said)
	}
}

func tap(at image.Point) chromedp.Action[chromedp.Void] {
	return chromedp.TapXY(float64(at.X), float64(at.Y))
}

// touch is one step of a finger. A step that lifts it takes no place.
func touch(step input.DispatchTouchEventType, at ...image.Point) chromedp.Action[chromedp.Void] {
	points := []*input.TouchPoint{}
	for _, p := range at {
		points = append(points, &input.TouchPoint{X: float64(p.X), Y: float64(p.Y)})
	}
	return command(input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: step, TouchPoints: points})
}

// doubleTap is timed by the page's frames. Two commands from outside could arrive seconds apart.
func (b tab) doubleTap(at image.Point) {
	b.Helper()
	b.value(fmt.Sprintf(`(async () => {
		window.tapped = false;
		const target = document.querySelector("canvas");
		const changedTouches = [new Touch({ identifier: 9, target, clientX: %d, clientY: %d })];
		for (const step of ["touchstart", "touchend", "touchstart", "touchend"]) {
			target.dispatchEvent(new TouchEvent(step, { changedTouches, bubbles: true, cancelable: true }));
			await new Promise(requestAnimationFrame);
		}
		window.tapped = true;
	})()`, at.X, at.Y))
	b.await("tapped", "true")
	b.look()
}

// highlight returns a place on the lowest thing in the colour of the selection: a menu's row, or a dialog's answer.
func (b tab) highlight() image.Point {
	b.Helper()
	data, err := chromedp.Run(b.browser, chromedp.CaptureScreenshot())
	if err != nil {
		b.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		b.Fatal(err)
	}
	accent := color.RGBA{255, 203, 61, 255}
	isAccent := func(x, y int) bool { return color.RGBAModel.Convert(picture.At(x, y)) == accent }
	for y := picture.Bounds().Dy() - 1; y >= 0; y-- {
		for x := range picture.Bounds().Dx() {
			if isAccent(x, y) && isAccent(x+30, y) {
				return image.Pt(x+30, y-15)
			}
		}
	}
	b.Fatal("nothing is highlighted")
	return image.Point{}
}

// shortcut presses a key with Ctrl, for the browser to carry out one of its editing commands.
func shortcut(key, edit string) chromedp.Action[chromedp.Void] {
	const ctrl = 2
	return command(input.DispatchKeyEvent, input.DispatchKeyEventParams{
		Type: input.DispatchKeyEventTypeRawKeyDown, Modifiers: ctrl,
		Key: key, Code: "Key" + strings.ToUpper(key), Commands: []string{edit},
	})
}
