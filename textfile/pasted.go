package textfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// fence stands round code in a chat or in Markdown.
const fence = "```"

// Unquote takes off what a mail program or a chat has put round one line: the marks of quoting before it, and a code
// fence. A line that is only a fence, with or without the name of a language, becomes empty.
func Unquote(line string) string {
	for strings.HasPrefix(line, ">") {
		line = strings.TrimPrefix(line[1:], " ")
	}
	if !strings.Contains(line, fence) {
		return line
	}
	rest, opens := strings.CutPrefix(strings.TrimSpace(line), fence)
	if opens && !strings.ContainsFunc(rest, func(r rune) bool { return !unicode.IsLetter(r) && r != '`' }) {
		return ""
	}
	return strings.TrimSuffix(rest, fence)
}

// Fenced returns what stands inside the code fences of a message, on the lines that it had, or the whole of a text
// that has no fence.
func Fenced(text string) string {
	if !strings.Contains(text, fence) {
		return text
	}
	var code strings.Builder
	inside := false
	for line := range strings.SplitSeq(text, "\n") {
		fences := strings.Count(line, fence)
		if inside || fences > 0 {
			code.WriteString(Unquote(line))
		}
		code.WriteByte('\n')
		inside = inside != (fences%2 == 1)
	}
	return code.String()
}

// Plain returns a text as an ordinary keyboard would have typed it. The full-width digits, letters and signs of East
// Asian input methods become narrow, every kind of space becomes the usual one, and invisible characters are dropped.
// Use it on what a parser reads, and not on what a person has named.
func Plain(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		switch {
		case r <= unicode.MaxASCII:
			return r
		case unicode.IsSpace(r):
			return ' '
		case unicode.Is(unicode.Cf, r):
			return -1
		}
		return r
	}, width.Fold.String(text))
}
