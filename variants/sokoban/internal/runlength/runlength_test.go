package runlength

import (
	"errors"
	"runtime"
	"strings"
	"testing"
)

func TestExpand(t *testing.T) {
	for text, want := range map[string]string{
		"":            "",
		"3#4-@":       "###----@",
		"12r":         "rrrrrrrrrrrr",
		"007#":        "#######",
		"2(3(#-)#)":   "#-#-#-##-#-#-#",
		"(dr)2(dr)":   "drdrdr",
		"999999999()": "",
		"20#":         strings.Repeat("#", 20),
	} {
		if got, err := Expand(text, 20); got != want || err != nil {
			t.Errorf("%q: got %q, %v; want %q", text, got, err, want)
		}
	}
}

func TestMalformedTextIsNotCalledTooLong(t *testing.T) {
	for _, text := range []string{"#12", "0#", "2(#", "#)", "2(#3)", "999999999#1", "0(999999999#)"} {
		if _, err := Expand(text, 20); err == nil || errors.Is(err, ErrLimit) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestLimitsRefuseBeforeAnythingIsBuilt(t *testing.T) {
	for _, text := range []string{
		"21#",
		"999999999#",
		"18446744073709551617#", // 1 after an overflow
		strings.Repeat("65536(", 8) + "#" + strings.Repeat(")", 8),
		strings.Repeat("(", maxDepth+1) + "#" + strings.Repeat(")", maxDepth+1),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Expand(text, 20)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrLimit) || spent > 64<<10 {
			t.Errorf("%q: got %v, for %d bytes", text, err, spent)
		}
	}
}
