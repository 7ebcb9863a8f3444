// Package textfile reads text as people really save it, and keeps it harmless to print.
// Every parser of a file that a person may write starts with [Decode] or [Lines].
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

// MaxBytes is the size of the largest file that [Read] accepts.
const MaxBytes = 16 << 20

// Read returns all of r, or refuses it as soon as it passes [MaxBytes].
func Read(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(data) > MaxBytes {
		return nil, fmt.Errorf("larger than the limit of %d MiB", MaxBytes>>20)
	}
	return data, nil
}

// Open opens a file for reading. Its errors leave the name for the caller to add.
func Open(name string) (*os.File, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, errors.New("is a folder, not a file")
	}
	file, err := os.Open(name)
	return file, withoutPath(err)
}

// ReadFile is [Open], then [Read].
func ReadFile(name string) ([]byte, error) {
	file, err := Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := Read(file)
	return data, withoutPath(err)
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Decode returns data as UTF-8 with LF line ends. It drops a byte order mark, follows
// one for UTF-16, and reads anything else that is not valid UTF-8 as Latin-1, with the
// quotes and dashes that Windows added to it.
func Decode(data []byte) string {
	return lineEnds.Replace(toUTF8(data))
}

// Lines is [Decode], split into lines. Line n of the file is element n-1.
func Lines(data []byte) []string {
	return strings.Split(Decode(data), "\n")
}

var markedUTF16 = utf16.UTF16(utf16.LittleEndian, utf16.ExpectBOM)

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

func toUTF8(data []byte) string {
	var from encoding.Encoding = charmap.Windows1252
	if isUTF16(data) {
		from = markedUTF16
	} else if data = bytes.TrimPrefix(data, []byte("\ufeff")); utf8.Valid(data) {
		return string(data)
	}
	text, _ := from.NewDecoder().Bytes(data) // both put a stand-in for what they cannot read
	return string(text)
}

// Stream returns r, turned into UTF-8 if it is UTF-16, for a caller that must [Decode] each
// line as it comes. It waits for the first byte.
func Stream(r io.Reader) *bufio.Reader {
	in := bufio.NewReader(r)
	if first, err := in.Peek(1); err == nil && first[0] >= 0xfe {
		if mark, _ := in.Peek(2); isUTF16(mark) {
			return bufio.NewReader(markedUTF16.NewDecoder().Reader(in))
		}
	}
	return in
}

// Printable makes one harmless line of s: white space becomes a space, and every
// control or formatting character a question mark.
func Printable(s string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsPrint(r):
			return '?'
		}
		return r
	}, s)
}
