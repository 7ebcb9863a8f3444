package input

import (
	"maps"
	"math"
	"slices"

	"puyo64/app"
	"puyo64/engine"
)

// A stick counts as pushed from one tilt until it falls below a smaller one, so that it does not flutter.
const (
	pushedTilt   = 0.55
	releasedTilt = 0.35
)

// Pad is a gamepad.
type Pad struct {
	ID      int  // stays the same while it is connected
	Unknown bool // it has no standard layout, so its buttons cannot be told apart
	Buttons [app.PadBack + 1]bool
	X, Y    float64 // the left stick, from -1 to 1, with y growing downward
}

// padKeys are made once, as making one allocates.
var padKeys = func() (keys [2][app.PadBack + 1]engine.Key) {
	for pad := range keys {
		for button := range keys[pad] {
			keys[pad][button] = app.PadKey(pad, app.Button(button))
		}
	}
	return keys
}()

// padSeats gives each pad a player, whom it keeps when another is unplugged.
type padSeats struct {
	players map[int]int // by the pads' IDs
	warned  bool
}

// playerOf gives a new pad to the player who has the fewest.
func (s *padSeats) playerOf(pad Pad) int {
	player, seated := s.players[pad.ID]
	if seated {
		return player
	}
	var pads [len(padKeys)]int
	for _, other := range s.players {
		pads[other]++
	}
	player = slices.Index(pads[:], slices.Min(pads[:]))
	if s.players == nil {
		s.players = map[int]int{}
	}
	s.players[pad.ID] = player
	return player
}

func (r *Reader) readPads(pads []Pad) {
	maps.DeleteFunc(r.seats.players, func(id, _ int) bool {
		return !slices.ContainsFunc(pads, func(pad Pad) bool { return pad.ID == id })
	})
	for _, pad := range pads {
		switch {
		case !pad.Unknown:
			r.readPad(r.seats.playerOf(pad), pad)
		case !r.seats.warned:
			r.seats.warned = true
			language := r.App.Screen().Language
			r.App.Notify(language.Say("This gamepad's layout is not known. Try its Xbox or XInput mode."))
		}
	}
}

// readPad takes a stick for one direction at a time, since up may drop a piece.
func (r *Reader) readPad(player int, pad Pad) {
	keys := &padKeys[player]
	way := wayOf(pad.X, pad.Y)
	tilt := max(math.Abs(pad.X), math.Abs(pad.Y))
	if tilt > pushedTilt || tilt > releasedTilt && slices.Contains(r.wasDown, keys[way]) {
		pad.Buttons[way] = true
	}
	for button, down := range pad.Buttons {
		if down {
			r.down = append(r.down, keys[button])
		}
	}
}

// wayOf returns the direction nearest to a step.
func wayOf(x, y float64) app.Button {
	sideways := math.Abs(x) >= math.Abs(y)
	switch {
	case sideways && x < 0:
		return app.PadLeft
	case sideways:
		return app.PadRight
	case y < 0:
		return app.PadUp
	}
	return app.PadDown
}
