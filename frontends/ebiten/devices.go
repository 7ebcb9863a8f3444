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

	// A browser's events since the last tick. Ebitengine keeps neither their order nor those that are
	// over before a slow frame ends, and never hears that a touch was cancelled.
	heardKeys    []ebiten.Key
	heardTouches []input.Touch
}

func (d *devices) poll(focused bool) *input.State {
	d.pollKeyboard()
	d.pollPads(focused)
	mouse := &d.state.Mouse
	mouse.X, mouse.Y = ebiten.CursorPositionF()
	mouse.Left = ebiten.IsMouseButtonPressed(ebiten.MouseButtonLeft)
	mouse.Right = ebiten.IsMouseButtonPressed(ebiten.MouseButtonRight)
	_, wheel := ebiten.Wheel()
	mouse.Wheel = wheel / wheelNotch()
	d.state.Touches = append(d.state.Touches[:0], d.heardTouches...)
	d.heardTouches = d.heardTouches[:0]
	return &d.state
}

func (d *devices) pollKeyboard() {
	numLock := ebiten.IsNumLockOn()
	d.state.Struck = d.state.Struck[:0]
	for _, key := range d.struckKeys() {
		name := nameOf(key, numLock)
		if name != "" && !isShortcut(name, heldModifiers()) {
			d.state.Struck = append(d.state.Struck, name)
		}
	}
	d.state.Down = append(d.state.Down, d.state.Struck...)
	d.keys = inpututil.AppendPressedKeys(d.keys[:0])
	d.state.Down = slices.DeleteFunc(d.state.Down, func(name engine.Key) bool {
		return !slices.ContainsFunc(d.keys, func(key ebiten.Key) bool { return nameOf(key, numLock) == name })
	})
}

// struckKeys returns the keys that went down since the last tick, in order as far as that can be known.
func (d *devices) struckKeys() []ebiten.Key {
	if len(d.heardKeys) > 0 {
		d.keys = append(d.keys[:0], d.heardKeys...)
		d.heardKeys = d.heardKeys[:0]
		return d.keys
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

// pollPads leaves a pad's buttons up without the focus, as it is then being used for something else.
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
