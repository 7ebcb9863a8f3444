package main

import (
	"strings"
	"testing"

	"puyo64/internal/buildtest"
)

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	buildtest.Watch(t)
	text, err := notices(platform{}, "puyo64/cmd/gui")
	if err != nil {
		t.Fatal(err)
	}
	for mention, want := range map[string]bool{
		"== Go: LICENSE": true, "yohamta/donburi": true, "hajimehoshi/ebiten": true, "Bigelow & Holmes": true,
		"nsf/termbox-go": false, "chromedp": false,
	} {
		if strings.Contains(string(text), mention) != want {
			t.Errorf("%q in the notices: want %v", mention, want)
		}
	}
}
