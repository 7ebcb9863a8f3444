package textfile

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/uax29/v2/graphemes"
	"golang.org/x/text/unicode/norm"
)

// Letters yields each character of a text as a reader sees it, with its offset in bytes. A letter with its accents,
// a Hangul syllable and an emoji of several parts are one each. Unicode calls these grapheme clusters.
func Letters(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		letters := graphemes.FromString(text)
		for letters.Next() {
			if !yield(letters.Start(), letters.Value()) {
				return
			}
		}
	}
}

// Length returns how many [Letters] a text has.
func Length(text string) int {
	length := 0
	for range Letters(text) {
		length++
	}
	return length
}

// Head returns the first so many [Letters] of a text.
func Head(text string, length int) string {
	for offset := range Letters(text) {
		if length == 0 {
			return text[:offset]
		}
		length--
	}
	return text
}

// MaxLetterBytes has room for the longest emoji. Anything longer is a pile of marks that would cover other lines.
const MaxLetterBytes = 40

// Name returns what can be seen of a name or a title, in at most so many [Letters]: composed, with single spaces, and
// with nothing that is invisible or that a terminal would obey. Two names that look alike come out alike.
func Name(text string, length int) string {
	var name strings.Builder
	spaced := false
	for _, letter := range Letters(text) {
		base, _ := utf8.DecodeRuneInString(letter)
		switch {
		case unicode.IsSpace(base), base == blankBraille:
			spaced = name.Len() > 0
			continue
		case !isVisible(base):
			continue
		case spaced:
			name.WriteByte(' ')
			length--
			spaced = false
		}
		if length <= 0 {
			break
		}
		name.WriteString(seenOf(letter, base))
		length--
	}
	return norm.NFC.String(strings.TrimSpace(name.String()))
}

const blankBraille = '\u2800'

// isVisible reports whether a letter that begins with r leaves a mark. Hangul's fillers count as letters, and do not.
func isVisible(r rune) bool {
	return unicode.IsPrint(r) && !unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Mn, unicode.Me)
}

// seenOf drops the parts of a letter that make no difference to its look. A joiner shapes Persian, Indic scripts and
// emoji, but does nothing to Latin or Hangul.
func seenOf(letter string, base rune) string {
	if len(letter) > MaxLetterBytes {
		return string(base)
	}
	isUnshaped := unicode.In(base, unicode.Latin, unicode.Hangul, unicode.Han)
	return strings.Map(func(r rune) rune {
		isShaper := unicode.In(r, unicode.Cf, unicode.Variation_Selector)
		if isUnshaped && isShaper || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) {
			return -1
		}
		return r
	}, letter)
}
