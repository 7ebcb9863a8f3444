package replay

import (
	"fmt"
	"strconv"
	"strings"

	"puyo64/engine"
)

// letters has a letter for each action from Left on: small for the first player, capital for the second.
var letters = [2]string{"lrudfbxhc", "LRUDFBXHC"}

// formatPresses writes each press as the ticks since the one before, unless that is 1, and its letter.
func formatPresses(presses []engine.Press) string {
	text, tick := make([]byte, 0, 3*len(presses)), 0
	for _, press := range presses {
		if gap := press.Tick - tick; gap != 1 {
			text = strconv.AppendInt(text, int64(gap), 10)
		}
		text, tick = append(text, letters[press.Player][press.Action-engine.Left]), press.Tick
	}
	return string(text)
}

func parsePresses(text string, ticks int) ([]engine.Press, error) {
	var presses []engine.Press
	last := engine.Press{Player: len(letters)}
	for text != "" {
		rest := strings.TrimLeft(text, "0123456789")
		gap, err := 1, error(nil)
		if rest != text {
			gap, err = strconv.Atoi(text[:len(text)-len(rest)])
		}
		press, ok := pressOf(rest)
		switch {
		case len(presses) == maxPresses:
			return nil, fmt.Errorf("has more presses than the limit of %d", maxPresses)
		case err != nil || gap > ticks-last.Tick:
			return nil, fmt.Errorf("press %d comes after the last of its %d ticks", len(presses)+1, ticks)
		case !ok || gap == 0 && press.Player <= last.Player:
			return nil, fmt.Errorf("press %d cannot be read: %.12q", len(presses)+1, text)
		}
		press.Tick = last.Tick + gap
		presses, last, text = append(presses, press), press, rest[1:]
	}
	return presses, nil
}

// pressOf reads the letter that text begins with.
func pressOf(text string) (engine.Press, bool) {
	for player, own := range letters {
		if i := strings.IndexAny(own, text[:min(1, len(text))]); i >= 0 {
			return engine.Press{Player: player, Action: engine.Left + engine.Action(i)}, true
		}
	}
	return engine.Press{}, false
}
