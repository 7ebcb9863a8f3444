package keys

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
)

var typings = []struct{ name, bytes, keys string }{
	{"arrows", "\x1b[A\x1b[B\x1b[C\x1b[D", "[up down right left]"},
	{"arrows in keypad mode", "\x1bOA\x1bOD", "[up left]"},
	{"keypad", "\x1bOq\x1bOM", "[1 enter]"},
	{"named keys", " \r\t\x7f", "[space enter tab backspace]"},
	{"capitals", "Pp?", "[p p ?]"},
	{"Esc", "\x1b", "[esc]"},
	{"Esc twice", "\x1b\x1b", "[esc esc]"},
	{"Esc twice and a letter", "\x1b\x1bp", "[esc esc p]"},
	{"Ctrl+Left", "\x1b[1;5Dp", "[p]"},
	{"Shift+F2", "\x1b[1;2Q\x1bO2Qp", "[p]"},
	{"function keys", "\x1bOP\x1b[15~\x1b[[A\x1b[23$p", "[p]"},
	{"Alt and a key", "\x1bq\x1bé\x1b\x1b[Dp", "[p]"},
	{"mouse", "\x1b[<0;3;4M\x1b[M qqp", "[p]"},
	{"replies", "\x1b]11;rgb:0/0/0\a\x1bP>|xterm\x1b\\p", "[p]"},
	{"focus", "\x1b[I\x1b[O", "[focus lost]"},
	{"a sequence cut off by another", "\x1b[1;\x1b[C", "[right]"},
	{"a sequence cut off by silence", "\x1b[1;", "[]"},
	{"invalid UTF-8", "\xffa\xe3\x85b\x80\xe3\x1b[A", "[a b up]"},
	{"Ctrl-C inside a sequence", "\x1b]0;\x03", "[ctrl+c]"},
	{"other control keys", "\x00\x01\x1a\x0c", "[ctrl+z ctrl+l]"},
	{"Hangul P", "ㅔㅖ", "[p p]"},
	{"Hangul top row", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "[q w e r t y u i o p]"},
	{"Hangul home row", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "[a s d f g h j k l]"},
	{"Hangul bottom row", "ㅋㅌㅊㅍㅠㅜㅡ", "[z x c v b n m]"},
	{"Hangul with Shift", "ㅃㅉㄸㄲㅆㅒ", "[q w e r t o]"},
	{"Hangul composed", "한글ㄶ왜", "[g k s r m f s g d h o]"},
	{"full-width letters", "Ｐ\u3000", "[p space]"},
	{"other letters", "éж", "[]"},
}

func decode(chunks ...string) (keys []engine.Key) {
	var d Decoder
	for _, chunk := range chunks {
		keys = d.Feed(keys, []byte(chunk))
	}
	return d.Expire(keys)
}

func TestKeysAreTheSameHoweverTheyAreSplit(t *testing.T) {
	for _, typing := range typings {
		for cut := range len(typing.bytes) {
			if got := fmt.Sprint(decode(typing.bytes[:cut], typing.bytes[cut:])); got != typing.keys {
				t.Errorf("%s, split at %d: got %s, want %s", typing.name, cut, got, typing.keys)
			}
		}
	}
}

func TestOnlyAnUnfinishedKeyIsWaitedFor(t *testing.T) {
	var d Decoder
	d.Feed(nil, []byte("\x1b"))
	afterEsc := d.Patience()
	d.Feed(nil, []byte("["))
	midway := d.Patience()
	d.Feed(nil, []byte("A"))
	if afterEsc < 40*time.Millisecond || midway < afterEsc || d.Patience() != 0 {
		t.Errorf("patience went %v, %v, %v", afterEsc, midway, d.Patience())
	}
}

func TestAnEndlessSequenceIsGivenUp(t *testing.T) {
	if keys := decode("\x1b]" + strings.Repeat("\x00", longestSequence) + "p"); !slices.Equal(keys, []engine.Key{"p"}) {
		t.Errorf("got %q", keys)
	}
}

func FuzzDecoder(f *testing.F) {
	for _, typing := range typings {
		f.Add(typing.bytes)
	}
	f.Fuzz(func(t *testing.T, bytes string) {
		var d Decoder
		for _, key := range d.Expire(d.Feed(nil, []byte(bytes))) {
			if !key.Bindable() && !slices.Contains([]engine.Key{engine.KeyEsc, Interrupt, Suspend, Redraw, FocusLost}, key) {
				t.Errorf("%q is no key", key)
			}
		}
		if keys := d.Feed(nil, []byte("\x1b[Dp")); !slices.Equal(keys, []engine.Key{engine.KeyLeft, "p"}) {
			t.Errorf("after a silence, Left and P are read as %q", keys)
		}
		if keys := decode(bytes, "\x03"); len(keys) == 0 || keys[len(keys)-1] != Interrupt {
			t.Errorf("Ctrl-C is lost: %q", keys)
		}
	})
}
