package links

import (
	"encoding/hex"
	"regexp"
	"sort"
	"strings"
	"unicode"

	"puyo64/textfile"
)

// MaxLinks is the most links that one text may hold.
const MaxLinks = 5000

// Found is a link in a text, whole or not.
type Found struct {
	Code          string // as much as there is, without what mail has put into it
	Line, EndLine int    // where it begins and ends, from 1
	whole         bool
}

// Find returns the links in a text, however a mail program or a chat has wrapped, quoted or escaped them. A link that
// is shown in short beside its whole self, or twice on one line, is returned once. It stops at one past [MaxLinks].
func Find(text string) []Found {
	clean := withoutNoise(text)
	var found []Found
	offset, runEnd := 0, 0
	for len(found) <= MaxLinks {
		start := nextCode(clean.text, offset)
		if start == len(clean.text) {
			break
		}
		if runEnd <= start {
			runEnd = len(clean.text) - len(strings.TrimLeft(clean.text[start:], codeChars))
		}
		_, length, err := cutBody(clean.text[start:runEnd])
		offset = start + length
		if err != nil {
			offset = nextCode(clean.text[:runEnd], start+1)
		}
		link := Found{Code: clean.text[start:offset], whole: err == nil}
		link.Line, link.EndLine = clean.lineAt(start), clean.lineAt(offset-1)
		found = appendLink(found, link)
	}
	if len(found) == 0 && len(clean.text) < longestAddress && cutAddress.MatchString(clean.text) {
		return []Found{{Line: clean.lineAt(0), EndLine: clean.lineAt(0)}}
	}
	return found
}

const (
	codeChars      = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	longestAddress = 4096
)

// cutAddress matches a link that ends before its version.
var cutAddress = regexp.MustCompile(`(?i)^https?://[^#]*#(p(6(4v?)?)?)?$`)

// nextCode returns where the next code begins, or the length of the text.
func nextCode(text string, from int) int {
	for {
		i := strings.Index(text[from:], "64")
		if i < 0 {
			return len(text)
		}
		start := from + i - len("p")
		if start >= from && beginsCode(text[start:]) {
			return start
		}
		from += i + 1
	}
}

// beginsCode reports whether a text begins with "p64v" in either case, a version, and then a dash or no more code.
func beginsCode(text string) bool {
	if len(text) <= len(prefix) || !strings.EqualFold(text[:len(prefix)], prefix) {
		return false
	}
	rest := text[len(prefix):]
	after := strings.TrimLeft(rest, digits)
	return after != rest && (after == "" || after[0] == '-' || !strings.Contains(codeChars, after[:1]))
}

// appendLink adds a link, unless it and the one before are the same link.
func appendLink(found []Found, next Found) []Found {
	if len(found) == 0 {
		return append(found, next)
	}
	last := &found[len(found)-1]
	switch {
	case last.abbreviates(next):
		*last = next
	case next.abbreviates(*last), next.Code == last.Code && next.Line == last.EndLine:
		last.EndLine = next.EndLine
	default:
		return append(found, next)
	}
	return found
}

// abbreviates reports whether f is the start of a whole link, as a chat shows one that is long.
func (f Found) abbreviates(other Found) bool {
	if f.whole || !other.whole {
		return false
	}
	start := strings.TrimSuffix(strings.TrimSuffix(f.Code, "https"), "http") // the next address may have run into it
	parts := strings.SplitAfterN(start, "-", 3)
	if len(parts) == 3 && f.Line == other.Line { // and on one line, so may any word
		start = parts[0] + parts[1]
	}
	return strings.HasPrefix(other.Code, start)
}

// cleanText is a text without white space, and where each of its lines began.
type cleanText struct {
	text   string
	starts []int32
}

func (c cleanText) lineAt(offset int) int {
	return sort.Search(len(c.starts), func(i int) bool { return int(c.starts[i]) > offset })
}

// withoutNoise undoes what happens to a link on its way.
func withoutNoise(text string) cleanText {
	var clean strings.Builder
	starts := make([]int32, 0, strings.Count(text, "\n")+1)
	for line := range strings.SplitSeq(text, "\n") {
		starts = append(starts, int32(clean.Len()))
		line = unescape(unescape(line)) // A link that a mail filter has put inside its own is escaped twice.
		clean.WriteString(strings.Map(dropNoise, typeset.Replace(textfile.Plain(line))))
	}
	return cleanText{text: clean.String(), starts: starts}
}

// typeset undoes the dashes of a word processor, and the places where a page may break a long word.
var typeset = strings.NewReplacer("‐", "-", "‑", "-", "–", "-", "−", "-", "—", "--", "<wbr>", "", "<wbr/>", "")

// dropNoise drops what mail programs put into a link that they wrap or quote, and the frame that comes with one that
// is copied from a terminal's screen.
func dropNoise(r rune) rune {
	isFrame := r >= '─' && r <= '▟'
	if unicode.IsSpace(r) || isFrame || r == '>' || r == '=' || r == '|' || r == '\\' {
		return -1
	}
	return r
}

// unescape decodes percent escapes, and leaves any other percent sign, for which package url would refuse the line.
func unescape(line string) string {
	if !strings.Contains(line, "%") {
		return line
	}
	text := make([]byte, 0, len(line))
	for i := 0; i < len(line); i++ {
		char := []byte{line[i]}
		if line[i] == '%' && i+2 < len(line) {
			_, err := hex.Decode(char, []byte(line[i+1:i+3]))
			if err == nil {
				i += 2
			}
		}
		text = append(text, char[0])
	}
	return string(text)
}
