package ebiten

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/ebiten/internal/input"
)

var padButtons = [...]ebiten.StandardGamepadButton{
	app.PadLeft: ebiten.StandardGamepadButtonLeftLeft, app.PadRight: ebiten.StandardGamepadButtonLeftRight,
	app.PadUp: ebiten.StandardGamepadButtonLeftTop, app.PadDown: ebiten.StandardGamepadButtonLeftBottom,
	app.PadA: ebiten.StandardGamepadButtonRightBottom, app.PadB: ebiten.StandardGamepadButtonRightRight,
	app.PadX: ebiten.StandardGamepadButtonRightLeft, app.PadY: ebiten.StandardGamepadButtonRightTop,
	app.PadL: ebiten.StandardGamepadButtonFrontTopLeft, app.PadR: ebiten.StandardGamepadButtonFrontTopRight,
	app.PadStart: ebiten.StandardGamepadButtonCenterRight, app.PadBack: ebiten.StandardGamepadButtonCenterLeft,
}

// devices reads Ebitengine's input into storage that it reuses.
type devices struct {
	state   input.State
	keys    []ebiten.Key
	pads    []ebiten.GamepadID
	touches []ebiten.TouchID
	// landed are the fingers that came down since the last tick. Ebitengine reports only those
	// that are still down, and would lose a tap that falls between two slow frames.
	landed []input.Finger
}

// poll leaves out gamepads without the focus, as they are then being used for something else.
func (d *devices) poll(focused bool) *input.State {
	d.pollKeyboard()
	if d.state.Pads = d.state.Pads[:0]; focused {
		d.pollPads()
	}
	d.pollPointers()
	return &d.state
}

// pollKeyboard ignores a key that goes down as part of a shortcut, such as Alt+Tab.
func (d *devices) pollKeyboard() {
	shortcut := ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyControl) || ebiten.IsKeyPressed(ebiten.KeyMeta)
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	d.state.Down = slices.DeleteFunc(d.state.Down, func(name engine.Key) bool {
		return !slices.ContainsFunc(d.keys, func(key ebiten.Key) bool { return keyNames[key] == name })
	})
	d.state.Struck = d.state.Struck[:0]
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	for _, key := range d.keys {
		if name, ok := keyNames[key]; ok && !shortcut {
			d.state.Struck, d.state.Down = append(d.state.Struck, name), append(d.state.Down, name)
		}
	}
}

func (d *devices) pollPads() {
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		if !ebiten.IsStandardGamepadLayoutAvailable(id) {
			continue
		}
		pad := input.Pad{
			X: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal),
			Y: ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical),
		}
		for button, standard := range padButtons {
			pad.Buttons[button] = ebiten.IsStandardGamepadButtonPressed(id, standard)
		}
		d.state.Pads = append(d.state.Pads, pad)
	}
}

func (d *devices) pollPointers() {
	mouse := &d.state.Mouse
	mouse.X, mouse.Y = ebiten.CursorPositionF()
	mouse.Left, mouse.Right = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft), ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight)
	_, wheel := ebiten.Wheel()
	mouse.Wheel = wheel / wheelNotch
	d.touches, d.state.Fingers = ebiten.AppendTouchIDs(d.touches[:0]), d.state.Fingers[:0]
	for _, id := range d.touches {
		x, y := ebiten.TouchPositionF(id)
		d.state.Fingers = append(d.state.Fingers, input.Finger{ID: int(id), X: x, Y: y})
	}
	for _, finger := range d.landed {
		if !slices.Contains(d.touches, ebiten.TouchID(finger.ID)) {
			d.state.Fingers = append(d.state.Fingers, finger)
		}
	}
	d.landed = d.landed[:0]
}
