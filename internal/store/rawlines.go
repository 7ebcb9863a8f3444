package store

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"

	"puyo64/textfile"
)

// rawLines is a text file in lines, each with its own line end.
type rawLines []string

var (
	wholeLine = regexp.MustCompile(`[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+`)
	lineEnd   = regexp.MustCompile(`\r\n|\r|\n`)
)

// splitLines keeps every byte, except that a file with a byte order mark becomes plain UTF-8.
func splitLines(file []byte) rawLines {
	text, _ := io.ReadAll(textfile.Stream(bytes.NewReader(file))) // reading from memory cannot fail
	return wholeLine.FindAllString(string(text), -1)
}

// insert returns the lines with others added after so many, in the line end that the file uses.
func (r rawLines) insert(after int, added ...string) rawLines {
	end := cmp.Or(lineEnd.FindString(strings.Join(r, "")), "\n")
	if after > 0 && !lineEnd.MatchString(r[after-1]) {
		r[after-1] += end
	}
	return slices.Insert(r, after, strings.Join(added, end)+end)
}
