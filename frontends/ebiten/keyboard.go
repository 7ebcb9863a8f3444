package ebiten

import (
	"strings"
	"unicode"

	"github.com/hajimehoshi/ebiten/v2"

	"puyo64/engine"
)

// keyNames has the keys by their place on a US keyboard. The number pad doubles some of them.
var keyNames = func() map[ebiten.Key]engine.Key {
	names := map[ebiten.Key]engine.Key{
		ebiten.KeyArrowLeft: engine.KeyLeft, ebiten.KeyArrowRight: engine.KeyRight,
		ebiten.KeyArrowUp: engine.KeyUp, ebiten.KeyArrowDown: engine.KeyDown,
		ebiten.KeySpace: engine.KeySpace, ebiten.KeyEnter: engine.KeyEnter, ebiten.KeyNumpadEnter: engine.KeyEnter,
		ebiten.KeyTab: engine.KeyTab, ebiten.KeyBackspace: engine.KeyBackspace, ebiten.KeyEscape: engine.KeyEsc,
		ebiten.KeyBackquote: "`", ebiten.KeyMinus: "-", ebiten.KeyEqual: "=", ebiten.KeyBracketLeft: "[",
		ebiten.KeyBracketRight: "]", ebiten.KeyBackslash: `\`, ebiten.KeySemicolon: ";", ebiten.KeyQuote: "'",
		ebiten.KeyComma: ",", ebiten.KeyPeriod: ".", ebiten.KeySlash: "/",
	}
	for i := range ebiten.Key(26) {
		names[ebiten.KeyA+i] = engine.Key('a' + rune(i))
	}
	for i := range ebiten.Key(10) {
		names[ebiten.KeyDigit0+i], names[ebiten.KeyNumpad0+i] = engine.Key('0'+rune(i)), engine.Key('0'+rune(i))
	}
	return names
}()

// keyLabels remembers what the player's layout prints on each key, since asking is slow.
type keyLabels map[engine.Key]string

// of returns "" for a key that is the same on every keyboard.
func (labels keyLabels) of(key engine.Key) string {
	label, known := labels[key]
	if known || len(key) > 1 || unicode.IsDigit(rune(key[0])) {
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
