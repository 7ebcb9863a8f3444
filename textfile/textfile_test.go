package textfile_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"puyo64/lang"
	"puyo64/textfile"
)

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	for name, saved := range map[string]string{
		"clean":     "é\nb\n",
		"BOM, CRLF": "\ufeffé\r\nb\r\n",
		"CR":        "é\rb\r",
		"Latin-1":   "\xe9\nb\r\n",
		"UTF-16LE":  "\xff\xfe\xe9\x00\r\x00\n\x00b\x00\n\x00",
		"UTF-16BE":  "\xfe\xff\x00\xe9\x00\n\x00b\x00\n",
	} {
		if got := textfile.Decode([]byte(saved)); got != "é\nb\n" {
			t.Errorf("%s reads as %q", name, got)
		}
		streamed, err := io.ReadAll(textfile.Stream(iotest.OneByteReader(strings.NewReader(saved))))
		if got := textfile.Decode(streamed); err != nil || got != "é\nb\n" {
			t.Errorf("%s streams as %q, %v", name, got, err)
		}
		if warning := textfile.Warning([]byte(saved)); (warning != nil) != (name == "Latin-1") {
			t.Errorf("%s has the warning %v", name, warning)
		}
	}
}

func TestWindowsQuotesAndDashesAreRead(t *testing.T) {
	if got := textfile.Decode([]byte("Joe\x92s 4\x96")); got != "Joe’s 4–" {
		t.Errorf("got %q", got)
	}
}

func TestPrintableLeavesNoControlCodes(t *testing.T) {
	if got := textfile.Printable("a\x1b[2J\tb\u009b\u202e\n한"); got != "a?[2J b?? 한" {
		t.Errorf("got %q", got)
	}
}

func TestAMistakeIsWordedWithItsLine(t *testing.T) {
	other := lang.New("xx", lang.Sentences{"line %d: %v": "%d. rivi: %v", "%d is odd": "%d on pariton"})
	err := textfile.Errorf(3, "%d is odd", 7)
	mistake, ok := errors.AsType[*textfile.Error](err)
	if !ok || mistake.Line != 3 || err.Error() != "line 3: 7 is odd" || other.Explain(err) != "3. rivi: 7 on pariton" {
		t.Errorf("got %q and %q", err, other.Explain(err))
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\xff\xfea\x00\x00\xd8"))
	f.Add([]byte("\ufeff\xe9\r"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if text := textfile.Decode(data); !utf8.ValidString(text) || strings.Contains(text, "\r") {
			t.Errorf("got %q", text)
		}
	})
}
