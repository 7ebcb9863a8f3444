package ebiten

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/engine"
	"puyo64/view"
)

// keyNames has the keys by their place on a US keyboard. The number pad doubles some of them.
var keyNames = func() map[ebiten.Key]engine.Key {
	names := map[ebiten.Key]engine.Key{
		ebiten.KeyArrowLeft: engine.KeyLeft, ebiten.KeyArrowRight: engine.KeyRight,
		ebiten.KeyArrowUp: engine.KeyUp, ebiten.KeyArrowDown: engine.KeyDown,
		ebiten.KeySpace: engine.KeySpace, ebiten.KeyEnter: engine.KeyEnter, ebiten.KeyNumpadEnter: engine.KeyEnter,
		ebiten.KeyTab: engine.KeyTab, ebiten.KeyBackspace: engine.KeyBackspace, ebiten.KeyEscape: engine.KeyEsc,
		ebiten.KeyShiftLeft: engine.KeyShift, ebiten.KeyShiftRight: engine.KeyShift,
		ebiten.KeyControlLeft: engine.KeyCtrl, ebiten.KeyControlRight: engine.KeyCtrl,
		ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[",
		ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
		ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
	}
	for i := range ebiten.Key(26) {
		names[ebiten.KeyA+i] = engine.Key('a' + rune(i))
	}
	for i := range ebiten.Key(10) {
		digit := engine.Key('0' + rune(i))
		names[ebiten.KeyDigit0+i] = digit
		names[ebiten.KeyNumpad0+i] = digit
	}
	return names
}()

// numberPadArrows are what the number pad's digits are without Num Lock.
var numberPadArrows = map[ebiten.Key]engine.Key{
	ebiten.KeyNumpad4: engine.KeyLeft, ebiten.KeyNumpad6: engine.KeyRight,
	ebiten.KeyNumpad8: engine.KeyUp, ebiten.KeyNumpad2: engine.KeyDown,
}

// numberPadSigns double the signs, which have their labels from the main keys.
var numberPadSigns = map[ebiten.Key]engine.Key{
	ebiten.KeyNumpadAdd: "+", ebiten.KeyNumpadSubtract: "-", ebiten.KeyNumpadMultiply: "x", ebiten.KeyNumpadDivide: "/",
}

// nameOf returns "" for a key that the app does not know.
func nameOf(key ebiten.Key, numLock bool) engine.Key {
	if !numLock && key >= ebiten.KeyNumpad0 && key <= ebiten.KeyNumpad9 {
		return numberPadArrows[key]
	}
	return cmp.Or(keyNames[key], numberPadSigns[key])
}

// The keys that edit a text field, alone and with Ctrl or Cmd.
var (
	plainEdits = map[ebiten.Key]view.Edit{
		ebiten.KeyHome: view.GoToStart, ebiten.KeyEnd: view.GoToEnd, ebiten.KeyDelete: view.EraseNext,
	}
	commandEdits = map[ebiten.Key]view.Edit{
		ebiten.KeyHome: view.GoToStart, ebiten.KeyEnd: view.GoToEnd, ebiten.KeyBackspace: view.EraseWord,
		ebiten.KeyA: view.SelectAll, ebiten.KeyU: view.EraseToStart, ebiten.KeyK: view.EraseToEnd,
	}
)

// editOf returns 0 for a key that makes no edit.
func editOf(key ebiten.Key, isCommand bool) view.Edit {
	if isCommand {
		return commandEdits[key]
	}
	return plainEdits[key]
}

type modifiers struct{ control, system bool }

// isShortcut reports whether a key is the system's or the browser's, as in Alt+Tab or Ctrl+R.
// Ctrl may be one of a game's keys, so the arrows and Space still count while it is down.
func isShortcut(key engine.Key, held modifiers) bool {
	return held.system || held.control && (len(key) == 1 || key == engine.KeyTab)
}

// sortStruck guesses the order of keys that went down within one frame, which Ebitengine does not keep.
// One that is up again came before one that is not. Otherwise the keys that drop or confirm come last.
func sortStruck(keys []ebiten.Key, isUp func(ebiten.Key) bool) {
	rank := func(key ebiten.Key) (rank int) {
		if !isUp(key) {
			rank += 2
		}
		if keyNames[key] == engine.KeySpace || keyNames[key] == engine.KeyEnter {
			rank++
		}
		return rank
	}
	slices.SortStableFunc(keys, func(a, b ebiten.Key) int { return rank(a) - rank(b) })
}

// keyLabels remembers what the player's layout prints on each key, since asking is slow.
type keyLabels map[engine.Key]string

// of returns "" for a key that is the same on every keyboard.
func (labels keyLabels) of(key engine.Key) string {
	label, known := labels[key]
	if known || len(key) != 1 || unicode.IsDigit(rune(key[0])) {
		return label
	}
	for place, name := range keyNames {
		if name == key {
			label = strings.ToUpper(ebiten.KeyName(place))
		}
	}
	labels[key] = label
	return label
}
