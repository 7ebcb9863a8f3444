package links

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"

	"puyo64/lang"
)

// A code reads p64vVERSION-LENGTH-BODYCHECKSUM. The length lets a reader tell a cut code from a damaged one, and
// ignore whatever follows it. The checksum is in hexadecimal, so a code never ends in what looks like punctuation.

const (
	version = 2
	// plainVersion is the last version without twists, pools and efforts. A link with none is written in it.
	plainVersion  = 1
	checksumChars = 8
	// maxChars is the length of the longest code's body.
	maxChars = 1_000_000
)

const (
	prefix = "p64v"
	digits = "0123456789"
)

var (
	// ErrNoLink is for a text with no link in it.
	ErrNoLink = lang.Errorf("it holds no link to this game")

	errCut     = lang.Errorf("it is cut short, so copy the whole of it")
	errDamaged = lang.Errorf("it is cut short or damaged, so copy the whole of it again")
	errTooLong = lang.Errorf("it is too large for a link: the limit is %d characters", maxChars)
)

// spell writes packed bytes as a code.
func spell(codeVersion int, packed []byte) (string, error) {
	body := base64.RawURLEncoding.EncodeToString(packed)
	if len(body) > maxChars {
		return "", errTooLong
	}
	return fmt.Sprintf("%s%d-%d-%s%s", prefix, codeVersion, len(body), body, checksum(body)), nil
}

func checksum(body string) string {
	return fmt.Sprintf("%0*x", checksumChars, crc32.ChecksumIEEE([]byte(body)))
}

// cutBody returns the body of the code that a text begins with, and the length of the whole code.
func cutBody(text string) (body string, length int, err error) {
	parts := strings.SplitN(text[min(len(prefix), len(text)):], "-", 3)
	parts = append(parts, "", "")
	codeVersion, _ := strconv.Atoi(parts[0]) // Whatever is not a number counts as 0.
	bodyLength, _ := strconv.Atoi(parts[1])
	rest := parts[2]
	switch {
	case codeVersion > version:
		return "", 0, lang.Errorf("it comes from a newer version of the game (link format %d)", codeVersion)
	case bodyLength > maxChars:
		return "", 0, errTooLong
	case len(rest) < bodyLength+checksumChars:
		return "", 0, errCut
	}
	body = rest[:bodyLength]
	if codeVersion < 1 || !strings.EqualFold(rest[bodyLength:][:checksumChars], checksum(body)) {
		return "", 0, errDamaged
	}
	return body, len(text) - len(rest) + bodyLength + checksumChars, nil
}

// unspell returns the packed bytes of a code.
func unspell(code string) ([]byte, error) {
	body, _, err := cutBody(code)
	if err != nil {
		return nil, err
	}
	packed, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil {
		return nil, errDamaged
	}
	return packed, nil
}
