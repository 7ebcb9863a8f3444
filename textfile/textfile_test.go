package textfile_test

import (
	"bytes"
	"strings"
	"testing"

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

func TestReadRefusesPastTheLimit(t *testing.T) {
	_, err := textfile.Read(bytes.NewReader(make([]byte, textfile.MaxBytes+1)))
	if err == nil || !strings.Contains(err.Error(), "16 MiB") {
		t.Errorf("got %v", err)
	}
}
