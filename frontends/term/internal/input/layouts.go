package input

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"puyo64/engine"
)

// KeysOf returns the keys that were pressed to type r, if a game can have them. Case does not
// count, nor does a keyboard that is set to another script or to full-width letters.
func KeysOf(r rune) []engine.Key {
	r = unicode.ToLower(r)
	if width.LookupRune(r).Kind() == width.EastAsianFullwidth {
		r = width.LookupRune(r).Narrow()
	}
	switch {
	case r == ' ':
		return []engine.Key{engine.KeySpace}
	case r > ' ' && r <= '~':
		return []engine.Key{engine.Key(r)}
	case engine.KeyOfSign(r) != "":
		return []engine.Key{engine.KeyOfSign(r)}
	}
	var keys []engine.Key
	for _, key := range usKeysOf(r) {
		keys = append(keys, engine.Key(key))
	}
	return keys
}

// usKeysOf returns what a US keyboard has on the keys that type r in its own script's usual layout.
func usKeysOf(r rune) string {
	switch {
	case r >= 'ㄱ' && r <= 'ㅎ':
		return hangulConsonants[r-'ㄱ']
	case r >= 'ㅏ' && r <= 'ㅣ':
		return hangulVowels[r-'ㅏ']
	case r >= '가' && r <= '힣':
		return spellSyllable(int(r - '가'))
	}
	return usKeys[r]
}

// usLayout is the keys of the three rows of letters, in the order of each of the layouts.
const usLayout = "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,."

// layouts have a space for each key that types no letter of their own.
var layouts = map[string]string{
	"Russian":    "йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю",
	"Ukrainian":  "           ї" + " і        є" + "         ",
	"Belarusian": "        ў   " + "           " + "         ",
	"Greek":      " ςερτυθιοπ  " + "ασδφγηξκλ  " + "ζχψωβνμ  ",
	"Hebrew":     "  קראטוןםפ  " + "שדגכעיחלךף " + "זסבהנמצתץ",
	"Arabic":     "ضصثقفغعهخحجد" + "شسيبلاتنمكط" + "ئءؤر ىةوز",
	"Persian":    "           چ" + "  ی      کگ" + "      پ  ",
	"Thai":       "ๆไำพะัีรนยบล" + "ฟหกดเ้่าสวง" + "ผปแอิืทมใ",
}

var usKeys = indexLayouts()

func indexLayouts() map[rune]string {
	index := map[rune]string{}
	for _, layout := range layouts {
		for i, letter := range []rune(layout) {
			index[letter] = usLayout[i : i+1]
		}
	}
	return index
}

// The keys that type each jamo on the standard Korean keyboard, in Unicode's order: the letters
// that stand alone, and those that begin and end a syllable.
var (
	hangulConsonants = strings.Fields("r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g")
	hangulVowels     = strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l")
	hangulInitials   = strings.Fields("r r s e e f a q q t t d w w c z x v g")
	hangulFinals     = strings.Split(" r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g", " ")
)

// spellSyllable takes apart the nth Hangul syllable. Unicode orders them by initial, vowel and final.
func spellSyllable(n int) string {
	final := n % len(hangulFinals)
	vowel := n / len(hangulFinals) % len(hangulVowels)
	initial := n / len(hangulFinals) / len(hangulVowels)
	return hangulInitials[initial] + hangulVowels[vowel] + hangulFinals[final]
}
