// Package linebreak breaks text into lines, in the same way for the window and the terminal.
package linebreak

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap breaks text at spaces, which suits Korean as it does English, and between Chinese or Japanese
// characters. A word that is longer than a line is cut. It makes at most maxLines, the last of which
// holds all that is left. The function fitting returns how many bytes of a text fit in one line.
func Wrap(text string, maxLines int, fitting func(string) int) (lines []string) {
	for text != "" {
		end := fitting(text)
		if end == len(text) || end == 0 || len(lines) == maxLines-1 {
			return append(lines, text)
		}
		end = breakBefore(text, end)
		lines = append(lines, strings.TrimRight(text[:end], " "))
		text = strings.TrimLeft(text[end:], " ")
	}
	return lines
}

// breakBefore returns the last place up to end where a line may break. It keeps a sum such as
// "60 + 4" on one line, unless that would leave this line half empty.
func breakBefore(text string, end int) int {
	last := 0
	for at := end; at > 0; at-- {
		if !mayBreak(text, at) {
			continue
		}
		last = max(last, at)
		if at > end/2 && !insideSum(text, at) {
			return at
		}
	}
	if last > 0 {
		return last
	}
	return end
}

func mayBreak(text string, at int) bool {
	next, _ := utf8.DecodeRuneInString(text[at:])
	return next == ' ' || IsIdeographic(next)
}

func insideSum(text string, at int) bool {
	const signs = "+−×÷="
	before, _ := utf8.DecodeLastRuneInString(text[:at])
	after, _ := utf8.DecodeRuneInString(strings.TrimLeft(text[at:], " "))
	return strings.ContainsRune(signs, before) || strings.ContainsRune(signs, after)
}

// IsIdeographic reports whether a character is Chinese or Japanese, where a line may break between any two.
func IsIdeographic(char rune) bool {
	return unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana)
}
