package art

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"puyo64/textfile"

	"puyo64/frontends/internal/linebreak"
)

const (
	// A word is cut into clusters of this many letters, so that a script without spaces can be wrapped.
	mostLetters = 16
	// mostBytes bounds a cluster's sprite, whatever is piled on its letters.
	mostBytes = 160
)

// Clusters yields the pieces of a text that are each one sprite, with their offsets in bytes. A cluster is one of
// [textfile.Letters], or a word of a script whose letters change shape by their neighbours.
func Clusters(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		start, letters, isWord := 0, 0, false
		for offset, letter := range textfile.Letters(text) {
			base, _ := utf8.DecodeRuneInString(letter)
			isJoining := base >= utf8.RuneSelf && joins(base)
			continuesWord := isWord && isJoining && letters < mostLetters
			if letters > 0 && !continuesWord {
				if !yield(start, bounded(text[start:offset])) {
					return
				}
				start, letters = offset, 0
			}
			isWord = isJoining
			letters++
		}
		if letters > 0 {
			yield(start, bounded(text[start:]))
		}
	}
}

func bounded(cluster string) string {
	if len(cluster) <= mostBytes {
		return cluster
	}
	return strings.ToValidUTF8(cluster[:mostBytes], "")
}

// joins reports whether a character is a letter that must be set together with its neighbours.
func joins(char rune) bool {
	isSyllable := char >= '가' && char <= '힣'
	standsAlone := isSyllable || unicode.In(char, unicode.Latin, unicode.Greek, unicode.Cyrillic) ||
		linebreak.IsIdeographic(char)
	return unicode.IsLetter(char) && !standsAlone
}

// runsLeftward reports whether a cluster is of a script that is written from right to left.
func runsLeftward(cluster string) bool {
	first, _ := utf8.DecodeRuneInString(cluster)
	return first >= utf8.RuneSelf && unicode.In(first, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana)
}

// AppendFromLeft appends a line's clusters as they stand on the screen, where a run of Arabic or Hebrew
// words begins at the right.
func AppendFromLeft(clusters []string, text string) []string {
	for _, cluster := range Clusters(text) {
		clusters = append(clusters, cluster)
	}
	for start := 0; start < len(clusters); start++ {
		if !runsLeftward(clusters[start]) {
			continue
		}
		last := start
		for i := start; i < len(clusters) && (clusters[i] == " " || runsLeftward(clusters[i])); i++ {
			if clusters[i] != " " {
				last = i
			}
		}
		slices.Reverse(clusters[start : last+1])
		start = last
	}
	return clusters
}
