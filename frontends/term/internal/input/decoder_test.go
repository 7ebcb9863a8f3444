package input

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"puyo64/engine"
	"puyo64/view"
)

var typings = []struct{ name, bytes, keys string }{
	{"arrows", "\x1b[A\x1b[B\x1b[C\x1b[D", "[up down right left]"},
	{"arrows in keypad mode", "\x1bOA\x1bOD", "[up left]"},
	{"number pad with NumLock off", "\x1bOr\x1bOt\x1bOv\x1bOx\x1bOq\x1bOM", "[down left right up enter]"},
	{"named keys", " \r\t\x7f", "[space enter tab backspace]"},
	{"capitals", "Pp?", "[p p ?]"},
	{"Esc", "\x1b", "[esc]"},
	{"Esc twice", "\x1b\x1b", "[esc esc]"},
	{"Esc twice and a letter", "\x1b\x1bp", "[esc esc p]"},
	{"Ctrl+Left", "\x1b[1;5Dp", "[p]"},
	{"Shift+F2", "\x1b[1;2Q\x1bO2Qp", "[p]"},
	{"function keys", "\x1bOP\x1b[15~\x1b[[A\x1b[23$p", "[p]"},
	{"Alt and a key", "\x1bq\x1bé\x1b\x1b[Dp", "[p]"},
	{"a click", "\x1b[<0;3;4M\x1b[<0;3;4m", "[click (2,3)]"},
	{"other mouse reports", "\x1b[<2;3;4M\x1b[<64;3;4M\x1b[<0;3M\x1b[M qqp", "[p]"},
	{"a paste", "a\x1b[200~r \x1b[A\r\x03창\x1b[201~b", `[a "r \x1b[A\r\x03창" b]`},
	{"a paste just after Esc", "\x1b\x1b[200~r\x1b[201~", `["r"]`},
	{"a paste that never ends", "\x1b[200~rr\x1b", "[]"},
	{"replies", "\x1b]11;rgb:0/0/0\a\x1bP>|xterm\x1b\\p", "[p]"},
	{"focus", "\x1b[I\x1b[O", "[focus lost]"},
	{"a sequence cut off by another", "\x1b[1;\x1b[C", "[right]"},
	{"a sequence cut off by silence", "\x1b[1;", "[]"},
	{"invalid UTF-8", "\xffa\xe3\x85b\x80\xe3\x1b[A", "[a b up]"},
	{"Ctrl-C inside a sequence", "\x1b]0;\x03", "[ctrl+c]"},
	{"other control keys", "\x00\x02\x1a\x0c", "[ctrl+z ctrl+l]"},
	{"Home, End, Delete, Ctrl-A and Ctrl-U", "\x1b[H\x1b[4~\x1b[3~\x01\x15", "[start end next start to-start]"},
	{"the signs of arithmetic", "×÷−", "[x / -]"},
	{"Hangul P", "ㅔㅖ", "[p p]"},
	{"Hangul top row", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "[q w e r t y u i o p]"},
	{"Hangul home row", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "[a s d f g h j k l]"},
	{"Hangul bottom row", "ㅋㅌㅊㅍㅠㅜㅡ", "[z x c v b n m]"},
	{"Hangul with Shift", "ㅃㅉㄸㄲㅆㅒ", "[q w e r t o]"},
	{"Hangul composed", "한글ㄶ왜", "[g k s r m f s g d h o]"},
	{"full-width letters", "Ｐ\u3000", "[p space]"},
	{"Russian", "зЗйфяьб", "[p p q a z m ,]"},
	{"Ukrainian and Belarusian", "іў", "[s o]"},
	{"Greek", "πΠςαζμ", "[p p w a z m]"},
	{"Hebrew", "פקשזצ", "[p e a z m]"},
	{"Arabic and Persian", "حضشئةی", "[p q a z m d]"},
	{"Thai", "ยๆฟผท", "[p q a z m]"},
	{"other letters", "é倉", "[]"},
}

var kindNames = map[Kind]string{Interrupt: "ctrl+c", Suspend: "ctrl+z", Redraw: "ctrl+l", FocusLost: "focus lost"}

var editNames = map[view.Edit]string{
	view.GoToStart: "start", view.GoToEnd: "end", view.EraseNext: "next", view.EraseToStart: "to-start",
}

// describe names events as a game takes them, with each character as its keys.
func describe(events []Event) (names []string) {
	for _, event := range events {
		switch event.Kind {
		case Pressed:
			names = append(names, string(event.Key))
		case Typed:
			for _, key := range KeysOf(event.Rune) {
				names = append(names, string(key))
			}
		case Pasted:
			names = append(names, strconv.Quote(event.Text))
		case Edited:
			names = append(names, editNames[event.Edit])
		case Clicked:
			names = append(names, "click "+event.At.String())
		default:
			names = append(names, kindNames[event.Kind])
		}
	}
	return names
}

// decode reads chunks of bytes, and then a silence.
func decode(chunks ...string) (names []string) {
	var d Decoder
	for _, chunk := range chunks {
		names = append(names, describe(d.Feed([]byte(chunk)))...)
	}
	return append(names, describe(d.Expire())...)
}

func TestKeysAreTheSameHoweverTheyAreSplit(t *testing.T) {
	for _, typing := range typings {
		for cut := range len(typing.bytes) {
			got := fmt.Sprint(decode(typing.bytes[:cut], typing.bytes[cut:]))
			if got != typing.keys {
				t.Errorf("%s, split at %d: got %s, want %s", typing.name, cut, got, typing.keys)
			}
		}
	}
}

func TestEveryLayoutHasAPlaceForEachKey(t *testing.T) {
	for name, layout := range layouts {
		if utf8.RuneCountInString(layout) != len(usLayout) {
			t.Errorf("%s has %d keys", name, utf8.RuneCountInString(layout))
		}
	}
}

func TestOnlyAnUnfinishedKeyIsWaitedFor(t *testing.T) {
	var d Decoder
	d.Feed([]byte("\x1b"))
	afterEsc := d.Timeout()
	d.Feed([]byte("["))
	midway := d.Timeout()
	d.Feed([]byte("A"))
	if afterEsc < 40*time.Millisecond || midway < afterEsc || d.Timeout() != 0 {
		t.Errorf("the timeout went %v, %v, %v", afterEsc, midway, d.Timeout())
	}
}

func TestAnEndlessSequenceIsGivenUp(t *testing.T) {
	keys := decode("\x1b]" + strings.Repeat("\x00", maxSequence) + "p")
	if !slices.Equal(keys, []string{"p"}) {
		t.Errorf("got %q", keys)
	}
}

func TestAHugePasteIsRefusedAndNeverBecomesKeys(t *testing.T) {
	var d Decoder
	events := d.Feed([]byte(pasteStart + strings.Repeat("r", MaxPaste+99) + pasteEnd + "p"))
	if len(events) != 2 || events[0].Kind != PastedTooMuch || events[1] != typed('p') {
		t.Errorf("got %d events, the first with %d bytes", len(events), len(events[0].Text))
	}
}

func FuzzDecoder(f *testing.F) {
	for _, typing := range typings {
		f.Add(typing.bytes)
	}
	f.Fuzz(func(t *testing.T, bytes string) {
		var d Decoder
		for _, event := range d.Feed([]byte(bytes)) {
			for _, key := range KeysOf(event.Rune) {
				if !key.Bindable() {
					t.Errorf("%q is no key", key)
				}
			}
		}
		d.Expire()
		keys := describe(d.Feed([]byte("\x1b[Dp")))
		if !slices.Equal(keys, []string{string(engine.KeyLeft), "p"}) {
			t.Errorf("after a silence, Left and P are read as %q", keys)
		}
		keys = decode(bytes, "\x03")
		if !strings.Contains(bytes, pasteStart) && !slices.Contains(keys, "ctrl+c") {
			t.Errorf("Ctrl-C is lost: %q", keys)
		}
	})
}
