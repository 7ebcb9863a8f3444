package links

import (
	"encoding/base64"
	"fmt"
	"hash/crc32"
	"regexp"
	"strconv"
	"strings"

	"puyo64/lang"
)

// A code reads p64v1-LENGTH-BODYCHECKSUM. The length lets a reader tell a cut code from a damaged one, and ignore
// whatever follows it. The checksum is in hexadecimal, so a code never ends in a sign that looks like punctuation.

const (
	version       = 1
	checksumChars = 8
	// MaxChars is the length of the longest code's body.
	MaxChars = 1_000_000
)

var (
	// noise is what mail programs and address bars put into a link that they wrap or quote, and the frame that
	// comes with one that is copied from a terminal's screen.
	noise = regexp.MustCompile(`(?i)[\s\p{Z}\p{Cf}>=|\\\x{2500}-\x{259F}]|%(0A|0D|09|20|3E|3D|C2%A0)`)
	// code matches as much of a code as there is, and any word that follows it.
	code = regexp.MustCompile(`p64v(\d{1,4})(?:-(\d{0,12})-?([\w-]*))?`)
	// codeStart is where one code begins and the one before has ended.
	codeStart = regexp.MustCompile(`p64v\d{1,4}-`)
	// leadingCode matches a text that begins with a code or a link.
	leadingCode = regexp.MustCompile(`^[<("]?(https?://[^#]*#)?p64v\d`)
	// uncommentedCode matches a code or a link that is in no comment of a file.
	uncommentedCode = regexp.MustCompile(`(?m)^[^#\n]*#?p64v\d`)
	// cutAddress matches a link that ends before its version.
	cutAddress = regexp.MustCompile(`^https?://[^#]*#(p(6(4v?)?)?)?$`)
)

var (
	// ErrNoLink is for a text with no link in it.
	ErrNoLink = lang.Errorf("holds no link to this game")

	errCut     = lang.Errorf("is cut short: copy the whole of it")
	errDamaged = lang.Errorf("is cut short or damaged: copy the whole of it again")
	errTooLong = lang.Errorf("is too large for a link: the limit is %d characters", MaxChars)
)

func withoutNoise(text string) string { return noise.ReplaceAllString(text, "") }

// In reports whether there is a link, whole or not, anywhere in a text.
func In(text string) bool {
	text = withoutNoise(text)
	return code.MatchString(text) || cutAddress.MatchString(text)
}

// begins reports whether a text begins with a link. A file that only mentions one does not.
func begins(text string) bool {
	const longestAddress = 4096
	return leadingCode.MatchString(withoutNoise(text[:min(len(text), longestAddress)]))
}

// Split returns the code of each link in a text, such as a file of lines that a class has handed in.
// A text with no whole start of a code is returned as it is, for [Decode] to say what is wrong with it.
func Split(text string) []string {
	text = withoutNoise(text)
	starts := append(codeStart.FindAllStringIndex(text, -1), []int{len(text)})
	if len(starts) == 1 {
		return []string{text}
	}
	var codes []string
	for i := range len(starts) - 1 {
		codes = append(codes, text[starts[i][0]:starts[i+1][0]])
	}
	return codes
}

// spell writes packed bytes as a code.
func spell(packed []byte) (string, error) {
	body := base64.RawURLEncoding.EncodeToString(packed)
	if len(body) > MaxChars {
		return "", errTooLong
	}
	return fmt.Sprintf("p64v%d-%d-%s%s", version, len(body), body, checksum(body)), nil
}

func checksum(body string) string {
	return fmt.Sprintf("%0*x", checksumChars, crc32.ChecksumIEEE([]byte(body)))
}

// unspell returns the packed bytes of the first code in a text.
func unspell(text string) ([]byte, error) {
	text = withoutNoise(text)
	parts := code.FindStringSubmatch(text)
	switch {
	case parts == nil && cutAddress.MatchString(text):
		return nil, errCut
	case parts == nil:
		return nil, ErrNoLink
	}
	codeVersion, _ := strconv.Atoi(parts[1]) // The pattern allows only digits.
	length, _ := strconv.ParseInt(parts[2], 10, 64)
	rest := parts[3]
	switch {
	case codeVersion > version:
		return nil, lang.Errorf("comes from a newer version of the game (link format %d)", codeVersion)
	case length > MaxChars:
		return nil, errTooLong
	case int64(len(rest)) < length+checksumChars:
		return nil, errCut
	}
	body := rest[:length]
	packed, err := base64.RawURLEncoding.DecodeString(body)
	if err != nil || codeVersion < 1 || !strings.HasPrefix(rest[length:], checksum(body)) {
		return nil, errDamaged
	}
	return packed, nil
}
