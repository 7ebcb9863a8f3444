package collection

import (
	"fmt"
	"strings"
	"testing"
)

const twoLevelsXML = `<?xml version="1.0" encoding="ISO-8859-1"?>
<SokobanLevels>
  <Title>Sample</Title>
  <LevelCollection Copyright="Nobody">
    <Level Id="Porch" Width="6" Height="3">
      <L>######</L>
      <L>#@$ .#</L>
      <L>######</L>
    </Level>
    <Level Id="Shed &amp; caf` + "\xe9" + `" Copyright="Ann & Bo">
      <L> #####</L>
      <L> #.$@#</L>
      <L> #####</L>
    </Level>
  </LevelCollection>
</SokobanLevels>
`

func TestAnXMLCollectionReadsLikeAPlainOne(t *testing.T) {
	const want = "[######\n#@$ .#\n######\nTitle: Porch\nAuthor: Nobody\n" +
		"  #####\n #.$@#\n #####\nTitle: Shed & café\nAuthor: Ann & Bo\n]"
	for _, file := range []string{twoLevelsXML, strings.ReplaceAll(twoLevelsXML, "\n", "\r\n")} {
		if got := fmt.Sprint(parse(t, file)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestABrokenXMLLevelNamesItsLineAndSparesTheOthers(t *testing.T) {
	levels := parse(t, strings.NewReplacer("#@$ .#", "#@$x.#", "</LevelC", "<Level/></LevelC").Replace(twoLevelsXML))
	got := fmt.Sprint(levels[0].Err, levels[1].Err, levels[2].Err)
	if want := "line 7: 'x' is not a board character <nil> line 15: the level has no rows"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestCutXMLIsRefusedWithItsLine(t *testing.T) {
	cut, _, _ := strings.Cut(twoLevelsXML, "</Level>")
	_, err := Parse([]byte(cut))
	if err == nil || !strings.HasPrefix(err.Error(), "line 9: the XML is broken") {
		t.Errorf("got %v", err)
	}
}
