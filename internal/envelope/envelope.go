// Package envelope is the wrapper of every JSON file that we store: its format, its version
// and a checksum of its content.
package envelope

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"puyo64/lang"
	"puyo64/textfile"
)

var (
	// ErrNewer is a file that only a later release can read.
	ErrNewer = lang.Errorf("comes from a newer version of the game")
	// ErrCutShort is a file whose end is missing.
	ErrCutShort = lang.Errorf("is cut short")
	// ErrEdited is a file that reads well but is not as it was written.
	ErrEdited = lang.Errorf("has been edited: its checksum does not match")
)

// Format is a kind of file, at the version that this release writes.
type Format struct {
	Name    string
	Version int
}

type envelope struct {
	Format   string          `json:"format"`
	Version  int             `json:"version"`
	Checksum string          `json:"checksum"`
	Content  json.RawMessage `json:"content"`
}

// At returns the format at an earlier version. Sealing with it lets earlier releases read a file
// that holds nothing new to them.
func (f Format) At(version int) Format { return Format{Name: f.Name, Version: version} }

// Seal returns the file that holds content.
func (f Format) Seal(content any) ([]byte, error) {
	raw, err := json.Marshal(content)
	if err != nil {
		return nil, err
	}
	data, err := json.MarshalIndent(envelope{f.Name, f.Version, checksum(raw), raw}, "", " ")
	return append(data, '\n'), err
}

// Open reads a file of this version or an earlier one into content, which is filled even when the
// error is [ErrEdited]. Its errors read on from the file's name.
func (f Format) Open(data []byte, content any) error {
	var e envelope
	decoder := json.NewDecoder(strings.NewReader(textfile.Decode(data)))
	err := decoder.Decode(&e)
	switch {
	case errors.Is(err, io.EOF):
		return lang.Errorf("is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return ErrCutShort
	case err != nil:
		return lang.Errorf("is not a %s file: %w", f.Name, err)
	case e.Format != f.Name || e.Version < 1:
		return lang.Errorf("is not a %s file", f.Name)
	case e.Version > f.Version:
		return lang.Errorf("%w (format %d; this one reads %d)", ErrNewer, e.Version, f.Version)
	}
	err = json.Unmarshal(e.Content, content)
	if err != nil {
		return damaged(err)
	}
	_, err = decoder.Token()
	hasMore := !errors.Is(err, io.EOF)
	if hasMore || e.Checksum != checksum(e.Content) {
		return ErrEdited
	}
	return nil
}

// Names reports whether a file says that it is of this format, whatever else is wrong with it.
func (f Format) Names(data []byte) bool {
	const headBytes = 200 // the name comes first
	head := strings.TrimSpace(textfile.Decode(data[:min(len(data), headBytes)]))
	return strings.HasPrefix(head, "{") && strings.Contains(head, strconv.Quote(f.Name))
}

// damaged names the field that could not be read, where the decoder knows it.
func damaged(cause error) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](cause)
	if ok {
		return lang.Errorf("is damaged: its %s cannot be the %.40s", cmp.Or(wrong.Field, "content"), wrong.Value)
	}
	return lang.Errorf("is damaged: %w", cause)
}

// checksum leaves out the space between values, which editors and mailers change.
func checksum(content json.RawMessage) string {
	var compact bytes.Buffer
	err := json.Compact(&compact, content)
	if err != nil {
		return ""
	}
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(compact.Bytes()))
}
