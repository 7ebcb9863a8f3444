// Package textfile reads text as people really save it, and keeps it harmless to print.
// Every parser of a file that a person may write starts with [Decode] or [Lines].
package textfile

import (
	"bufio"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"puyo64/lang"
)

// MaxBytes is the size of the largest file of text that is read.
const MaxBytes = 16 << 20

// Open opens a file for reading. Its errors leave the name for the caller to add.
func Open(name string) (*os.File, error) {
	info, err := os.Stat(name)
	if err == nil && info.IsDir() {
		return nil, lang.Errorf("is a folder, not a file")
	}
	file, err := os.Open(name)
	return file, withoutPath(err)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns data as UTF-8 with LF line ends. It follows a byte order mark, and reads what is not Unicode
// as Latin-1, with the quotes and dashes that Windows added to it. See also [Warning].
func Decode(data []byte) string {
	text := followMark(data)
	if !utf8.Valid(text) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(text) // Every byte has a meaning, so it cannot fail.
	}
	return lineEnds.Replace(string(text))
}

// Warning returns what to tell the player about a file that is not Unicode, and nil for any other.
// Such a file can still be read, but its letters may come out wrong.
func Warning(data []byte) error {
	if utf8.Valid(followMark(data)) {
		return nil
	}
	return lang.Errorf("is not Unicode, so it was read as Latin-1; if its letters look wrong, save it as UTF-8")
}

func followMark(data []byte) []byte {
	text, _, _ := transform.Bytes(utf.BOMOverride(transform.Nop), data) // Bad UTF-16 becomes U+FFFD, not an error.
	return text
}

// Lines is [Decode], split into lines. Line n of the file is element n-1.
func Lines(data []byte) []string {
	return strings.Split(Decode(data), "\n")
}

// CheckLines refuses a text of more than so many lines, before anything is spent on each of them.
func CheckLines(text string, limit int) error {
	if strings.Count(text, "\n") > limit {
		return &Error{Line: limit + 1, Err: lang.Errorf("the file is past the limit of %d lines", limit)}
	}
	return nil
}

// Stream returns r, read by its byte order mark, for a caller that must [Decode] each line as it comes.
func Stream(r io.Reader) *bufio.Reader {
	return bufio.NewReader(transform.NewReader(r, utf.BOMOverride(transform.Nop)))
}

// Printable makes one harmless line of s: white space becomes a space, and every
// control or formatting character a question mark. The joiners that shape Persian and emoji stay.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r) && !unicode.Is(unicode.Join_Control, r):
			return '?'
		}
		return r
	}, s)
}
