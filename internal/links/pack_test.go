package links

import (
	"bytes"
	"compress/flate"
	"encoding/binary"
	"errors"
	"runtime"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/variants/classic"
	"puyo64/variants/puzzle"
)

// bomb returns a link that states a size, and would unpack to about 700 MiB, which is all that a link has room for.
func bomb(t *testing.T, statedSize uint64) string {
	var mebibyte bytes.Buffer
	writer, _ := flate.NewWriter(&mebibyte, flate.BestCompression)
	_, _ = writer.Write(make([]byte, 1<<20))
	_ = writer.Flush()
	link, err := spell(version, append(binary.AppendUvarint(nil, statedSize), bytes.Repeat(mebibyte.Bytes(), 700)...))
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestALinkThatWouldUnpackToAGigabyteIsRefusedAtOnce(t *testing.T) {
	for link, want := range map[string]error{
		bomb(t, 1<<30):   errTooLarge,
		bomb(t, 100):     errDamaged,
		"p64v1-1400000-": errTooLong,
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(link, nil)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, want) || spent > 20<<20 {
			t.Errorf("got %v after %d bytes, want %v", err, spent, want)
		}
	}
}

func decodeUnpacked(data []byte) (Content, error) {
	packed, err := deflate(data)
	if err != nil {
		return Content{}, err
	}
	link, err := spell(version, packed)
	if err != nil {
		return Content{}, err
	}
	return Decode(link, []engine.Mode{classic.Mode(), puzzle.Mode()})
}

func TestWhatALinkSaysIsBoundedAndHarmless(t *testing.T) {
	const oneGame = `{"kind":"replay","mode":"classic","games":[{"id":"a",`
	for header, want := range map[string]string{
		oneGame + `"ticks":999999999}]}`:     "the limits are",
		oneGame + `"presses":999999999}]}`:   "the limits are",
		oneGame + `"presses":-1}]}`:          "damaged",
		oneGame + `"id":"../a"}]}`:           "damaged",
		oneGame + `"twists":["\u001b"]}]}`:   "damaged",
		oneGame + `"twists":["fog"]}]}`:      `no twist "fog"`,
		`{"kind":"replay","mode":"classic"}`: "damaged",
		`{"kind":"film","mode":"classic"}`:   "only a newer version",
		`{"kind":"rules","mode":"bombs"}`:    `the mode "bombs"`,
		`{"kind":"levels","mode":"classic"}`: "Classic has none",
	} {
		_, err := decodeUnpacked([]byte(header))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", header, err, want)
		}
	}
	content, err := decodeUnpacked([]byte(`{"kind":"levels","mode":"puzzle","name":"\u001b[2Ja\nb"}`))
	if err != nil || content.Name != "[2Ja b" {
		t.Errorf("got %+v, %v", content, err)
	}
}

// FuzzUnpacked gets past the checksum, which stops nearly all that a fuzzer makes of a link.
func FuzzUnpacked(f *testing.F) {
	const twoPresses = "\n\x02\x05\x01\x02"
	f.Add([]byte(`{"kind":"replay","mode":"classic","games":[{"id":"a","ticks":9,"presses":2}]}` + twoPresses))
	f.Add([]byte(`{"kind":"hand-in","mode":"puzzle","text":"name: a\ngoal: make 64\npairs: 2+\n62 . . . ."}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		content, err := decodeUnpacked(data)
		if err != nil {
			return
		}
		_, err = content.File()
		if err != nil {
			t.Error(err)
		}
	})
}
