package keys

import (
	"strings"
	"unicode"

	"puyo64/engine"
)

var controls = map[rune]engine.Key{
	' ': engine.KeySpace, '\u3000': engine.KeySpace,
	'\r': engine.KeyEnter, '\n': engine.KeyEnter, '\t': engine.KeyTab,
	'\b': engine.KeyBackspace, 0x7f: engine.KeyBackspace, esc: engine.KeyEsc,
	0x03: Interrupt, 0x1a: Suspend, 0x0c: Redraw,
}

// The keys that type each jamo on the standard Korean keyboard, in Unicode's order: the
// letters that stand alone, from ㄱ, and those that end a syllable.
var (
	consonants = strings.Fields("r r rt s sw sg e e f fr fa fq ft fx fv fg a q q qt t t d w w c z x v g")
	vowels     = strings.Fields("k o i o j p u p h hk ho hl y n nj np nl b m ml l")
	initials   = strings.Fields("r r s e e f a q q t t d w w c z x v g")
	finals     = strings.Split(" r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g", " ")
)

// OfRune appends the keys that were pressed to type r, if a game can have them. Case does
// not count, nor does an input method that is set to Hangul or to full-width letters.
func OfRune(keys []engine.Key, r rune) []engine.Key {
	if key, ok := controls[r]; ok {
		return append(keys, key)
	}
	switch {
	case r > ' ' && r <= '~':
		return append(keys, engine.Key([]byte{byte(unicode.ToLower(r))}))
	case r >= '！' && r <= '～':
		return OfRune(keys, r-'！'+'!')
	case r >= 'ㄱ' && r <= 'ㅎ':
		return letters(keys, consonants[r-'ㄱ'])
	case r >= 'ㅏ' && r <= 'ㅣ':
		return letters(keys, vowels[r-'ㅏ'])
	case r >= '가' && r <= '힣':
		n := int(r - '가')
		open, final := n/len(finals), n%len(finals)
		return letters(keys, initials[open/len(vowels)]+vowels[open%len(vowels)]+finals[final])
	}
	return keys
}

func letters(keys []engine.Key, typed string) []engine.Key {
	for i := range len(typed) {
		keys = append(keys, engine.Key(typed[i:i+1]))
	}
	return keys
}
