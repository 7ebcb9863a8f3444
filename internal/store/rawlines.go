package store

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

// rawLines is a text file in lines that join up to the very same bytes.
type rawLines struct {
	mark     string            // its byte order mark
	encoding encoding.Encoding // between the file and text
	text     []string          // each with its line end
}

// markedEncodings are the encodings that a byte order mark announces.
var markedEncodings = map[string]encoding.Encoding{
	"\xef\xbb\xbf": encoding.Nop,
	"\xff\xfe":     unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
	"\xfe\xff":     unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
}

var (
	wholeLine = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)
	lineEnd   = regexp.MustCompile(`\r\n|\r|\n`)
)

func splitLines(file []byte) rawLines {
	lines := rawLines{encoding: encoding.Nop}
	for mark, marked := range markedEncodings {
		if bytes.HasPrefix(file, []byte(mark)) {
			lines.mark, lines.encoding = mark, marked
		}
	}
	text, _ := lines.encoding.NewDecoder().Bytes(file[len(lines.mark):]) // these never fail
	lines.text = wholeLine.FindAllString(string(text), -1)
	return lines
}

// insert adds lines after so many, with the line end that the file uses.
func (r *rawLines) insert(after int, added ...string) {
	end := cmp.Or(lineEnd.FindString(strings.Join(r.text, "")), "\n")
	if after > 0 && !lineEnd.MatchString(r.text[after-1]) {
		r.text[after-1] += end
	}
	r.text = slices.Insert(r.text, after, strings.Join(added, end)+end)
}

func (r *rawLines) join() []byte {
	text, _ := r.encoding.NewEncoder().String(strings.Join(r.text, "")) // these never fail
	return []byte(r.mark + text)
}
