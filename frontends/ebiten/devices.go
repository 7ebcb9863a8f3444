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
	app.PadLeft:  ebiten.StandardGamepadButtonLeftLeft,
	app.PadRight: ebiten.StandardGamepadButtonLeftRight,
	app.PadUp:    ebiten.StandardGamepadButtonLeftTop,
	app.PadDown:  ebiten.StandardGamepadButtonLeftBottom,
	app.PadA:     ebiten.StandardGamepadButtonRightBottom,
	app.PadB:     ebiten.StandardGamepadButtonRightRight,
	app.PadX:     ebiten.StandardGamepadButtonRightLeft,
	app.PadY:     ebiten.StandardGamepadButtonRightTop,
	app.PadL:     ebiten.StandardGamepadButtonFrontTopLeft,
	app.PadR:     ebiten.StandardGamepadButtonFrontTopRight,
	app.PadStart: ebiten.StandardGamepadButtonCenterRight,
	app.PadBack:  ebiten.StandardGamepadButtonCenterLeft,
}

// devices reads Ebitengine's input into storage that it reuses.
type devices struct {
	state input.State
	keys  []ebiten.Key
	pads  []ebiten.GamepadID

	// byEvents says that key presses, the left button and fingers come as a browser's events, and are not polled.
	// Ebitengine keeps neither their order nor those that are over before a slow frame ends, and never hears that
	// a touch was cancelled.
	byEvents bool
}

func (d *devices) poll(focused bool) *input.State {
	d.unchanged()
	d.pollKeyboard()
	d.pollPads(focused)
	mouse := &d.state.Mouse
	mouse.X, mouse.Y = ebiten.CursorPositionF()
	if !d.byEvents {
		mouse.Left = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	}
	mouse.Right = ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight)
	_, wheel := ebiten.Wheel()
	mouse.Wheel = wheel / wheelNotch()
	return &d.state
}

// unchanged returns the last state without what happened in it, for the caller to add an event to.
func (d *devices) unchanged() *input.State {
	d.state.Struck = d.state.Struck[:0]
	d.state.Touches = d.state.Touches[:0]
	d.state.Mouse.Wheel = 0
	return &d.state
}

func (d *devices) pollKeyboard() {
	numLock := ebiten.IsNumLockOn()
	for _, key := range d.struckKeys() {
		name := nameOf(key, numLock)
		if !isShortcut(name, heldModifiers()) {
			d.state.Strike(name)
		}
	}
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	d.state.Down = slices.DeleteFunc(d.state.Down, func(name engine.Key) bool {
		return !slices.ContainsFunc(d.keys, func(key ebiten.Key) bool { return nameOf(key, numLock) == name })
	})
}

// struckKeys returns the keys that went down since the last tick, in order as far as that can be known.
func (d *devices) struckKeys() []ebiten.Key {
	if d.byEvents {
		return nil
	}
	d.keys = inpututil.AppendJustPressedKeys(d.keys[:0])
	sortStruck(d.keys, inpututil.IsKeyJustReleased)
	return d.keys
}

func heldModifiers() modifiers {
	return modifiers{
		control: ebiten.IsKeyPressed(ebiten.KeyControl),
		system:  ebiten.IsKeyPressed(ebiten.KeyAlt) || ebiten.IsKeyPressed(ebiten.KeyMeta),
	}
}

// pollPads reports no button as pressed while the window lacks the focus, since the pad is then being used for
// something else.
func (d *devices) pollPads(focused bool) {
	d.state.Pads = d.state.Pads[:0]
	d.pads = ebiten.AppendGamepadIDs(d.pads[:0])
	for _, id := range d.pads {
		pad := input.Pad{ID: int(id), Unknown: !ebiten.IsStandardGamepadLayoutAvailable(id)}
		if pad.Unknown && len(inpututil.AppendJustPressedGamepadButtons(id, nil)) == 0 {
			continue // some mice and keyboards pose as pads, so only one that is used is worth a notice
		}
		if focused {
			pad.X = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickHorizontal)
			pad.Y = ebiten.StandardGamepadAxisValue(id, ebiten.StandardGamepadAxisLeftStickVertical)
			for button, standard := range padButtons {
				pad.Buttons[button] = ebiten.IsStandardGamepadButtonPressed(id, standard)
			}
		}
		d.state.Pads = append(d.state.Pads, pad)
	}
}
