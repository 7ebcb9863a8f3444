// Package textfile reads text as people really save it, and keeps it harmless to print.
// Every parser of a file that a person may write starts with [Decode] or [Lines].
package textfile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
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
// one for UTF-16, and reads anything else that is not valid UTF-8 as Latin-1.
func Decode(data []byte) string {
	return lineEnds.Replace(toUTF8(data))
}

// Lines is [Decode], split into lines. Line n of the file is element n-1.
func Lines(data []byte) []string {
	return strings.Split(Decode(data), "\n")
}

func toUTF8(data []byte) string {
	if rest, ok := bytes.CutPrefix(data, []byte("\xff\xfe")); ok {
		return fromUTF16(rest, binary.LittleEndian)
	}
	if rest, ok := bytes.CutPrefix(data, []byte("\xfe\xff")); ok {
		return fromUTF16(rest, binary.BigEndian)
	}
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if utf8.Valid(data) {
		return string(data)
	}
	var text strings.Builder
	for _, b := range data {
		text.WriteRune(rune(b))
	}
	return text.String()
}

func fromUTF16(data []byte, order binary.ByteOrder) string {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	return string(utf16.Decode(units))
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
