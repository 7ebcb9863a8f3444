package replay

import (
	"strconv"
	"strings"

	"puyo64/engine"
	"puyo64/lang"
)

// letters has a letter for each action from Left on: small for the first player, capital for the second.
var letters = [2]string{"lrudfbxhc", "LRUDFBXHC"}

// brackets go round the number of a variant's own action, for each player.
var brackets = [2]string{"()", "[]"}

var errTooManyPresses = lang.Errorf("has more presses than the limit of %d", MaxPresses)

// formatPresses writes each press as the ticks since the one before, unless that is 1, and its action.
func formatPresses(presses []engine.Press) string {
	text := make([]byte, 0, 3*len(presses))
	tick := 0
	for _, press := range presses {
		gap := press.Tick - tick
		if gap != 1 {
			text = strconv.AppendInt(text, int64(gap), 10)
		}
		text = appendAction(text, press)
		tick = press.Tick
	}
	return string(text)
}

func appendAction(text []byte, press engine.Press) []byte {
	if !press.Action.IsOwn() {
		return append(text, letters[press.Player][press.Action-engine.Left])
	}
	text = append(text, brackets[press.Player][0])
	text = strconv.AppendInt(text, int64(press.Action-engine.OwnAction), 10)
	return append(text, brackets[press.Player][1])
}

// parsePresses reads the presses of a game of so many ticks. Within a tick they are in the players' order.
func parsePresses(text string, ticks int) ([]engine.Press, error) {
	var presses []engine.Press
	last := engine.Press{Player: len(letters)}
	for text != "" {
		if len(presses) == MaxPresses {
			return nil, errTooManyPresses
		}
		gap, rest, err := cutGap(text)
		if err != nil || gap > ticks-last.Tick {
			return nil, lang.Errorf("press %d comes after the last of its %d ticks", len(presses)+1, ticks)
		}
		press, rest, ok := cutAction(rest)
		if !ok || gap == 0 && press.Player <= last.Player {
			return nil, lang.Errorf("press %d cannot be read: %.12q", len(presses)+1, text)
		}
		press.Tick = last.Tick + gap
		presses = append(presses, press)
		last = press
		text = rest
	}
	return presses, nil
}

// cutGap reads the number that text begins with, which is 1 if it is left out.
func cutGap(text string) (gap int, rest string, err error) {
	rest = strings.TrimLeft(text, "0123456789")
	if rest == text {
		return 1, rest, nil
	}
	gap, err = strconv.Atoi(text[:len(text)-len(rest)])
	return gap, rest, err
}

// cutAction reads the action that text begins with, and whose it is.
func cutAction(text string) (press engine.Press, rest string, ok bool) {
	if text == "" {
		return engine.Press{}, "", false
	}
	for player := range letters {
		i := strings.IndexByte(letters[player], text[0])
		if i >= 0 {
			return engine.Press{Player: player, Action: engine.Left + engine.Action(i)}, text[1:], true
		}
		if text[0] == brackets[player][0] {
			return cutOwnAction(text[1:], player)
		}
	}
	return engine.Press{}, "", false
}

// cutOwnAction reads on from an opening bracket.
func cutOwnAction(text string, player int) (press engine.Press, rest string, ok bool) {
	digits, rest, closed := strings.Cut(text, brackets[player][1:])
	number, err := strconv.ParseUint(digits, 10, 8)
	ok = closed && err == nil && number < engine.OwnActions
	return engine.Press{Player: player, Action: engine.OwnAction + engine.Action(number)}, rest, ok
}
