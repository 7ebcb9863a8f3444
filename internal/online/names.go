package online

import (
	"strings"
	"unicode"
)

// MaxName is the most characters in a player's name.
const MaxName = 16

// CleanName returns as much of a name as is safe to show anywhere: no control or invisible
// characters, single spaces, and at most [MaxName] characters. It may be empty.
func CleanName(name string) string { return cleanText(name, MaxName) }

func cleanText(text string, limit int) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) || unicode.IsSpace(r) {
			return r
		}
		return -1
	}, text)
	runes := []rune(strings.Join(strings.Fields(printable), " "))
	return strings.TrimSpace(string(runes[:min(len(runes), limit)]))
}
