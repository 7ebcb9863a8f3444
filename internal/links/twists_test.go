package links_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/links"
	"puyo64/twists"
	"puyo64/variants/zen"
)

func TestLinksOfVersion2StillOpen(t *testing.T) {
	data, err := os.ReadFile("testdata/v2/links.txt")
	if err != nil {
		t.Fatal(err)
	}
	for link := range strings.FieldsSeq(string(data)) {
		content, err := links.Decode(link, modes)
		if err != nil || content.Games[0].Score != 6440 || !slices.Equal(content.Games[0].Setup.Twists, []string{"ice"}) {
			t.Errorf("got %+v, %v", content, err)
		}
	}
}

func TestOnlyALinkThatNamesPluginsNeedsVersion2(t *testing.T) {
	offering := zen.Mode().Offering(twists.Ice())
	drawing := offering
	drawing.DrawsFromStock = true
	for _, c := range []struct {
		mode   engine.Mode
		twists []string
		prefix string
	}{
		{offering, nil, "#p64v1-"},
		{offering, []string{"ice"}, "#p64v2-"},
		{drawing, nil, "#p64v2-"},
	} {
		sent := gameOf(enginetest.Start(t, c.mode, engine.Setup{Twists: c.twists}), c.mode.ID)
		link := linkOf(t, replayOf(sent))
		got, err := links.Decode(link, []engine.Mode{c.mode.Stocking(twists.Bomb())})
		if err != nil || !strings.Contains(link, c.prefix) || !got.Games[0].Includes(&sent) {
			t.Errorf("%s: got %+v, %v", link, got, err)
		}
	}
}
