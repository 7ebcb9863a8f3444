package links_test

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/lang"
	"puyo64/variants/daily"
	"puyo64/variants/puzzle"
)

const (
	base    = "https://example.org/games/64/"
	splitIt = "name: Split it\ngoal: make 64\npairs: 2+ 2+\n60 . . . .\n"
)

var modes = catalog.Modes()

type failer interface{ Fatal(...any) }

func linkOf(t failer, content links.Content) string {
	link, err := content.Link(base)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func gameOf(session *engine.Session, mode string) replay.Game {
	return replay.Of(session, replay.Label{ID: "20270101-120000-" + mode + "-0a1b2c", Mode: mode, Date: noon})
}

var noon = time.Date(2027, 1, 1, 12, 0, 0, 0, time.UTC)

func replayOf(game replay.Game) links.Content {
	return links.Content{Kind: links.Replay, Mode: game.Mode, Games: []replay.Game{game}}
}

// mailed returns a link as a mail program might deliver it.
func mailed(t *rapid.T, link string) string {
	width := rapid.IntRange(3, 80).Draw(t, "width")
	lineEnds := []string{"\n", "\r\n", "\n> ", "\n> > ", "=\r\n", " ", "%20", "\u200b", " │\n│ "}
	lineEnd := rapid.SampledFrom(lineEnds).Draw(t, "end")
	before := rapid.SampledFrom([]string{"", "<", "Try this: ", "("}).Draw(t, "before")
	after := rapid.SampledFrom([]string{"", ".", ">", ").", "\n\nLove, Mina", "?utm=1"}).Draw(t, "after")
	lines := slices.Collect(slices.Chunk([]byte(link), width))
	return before + string(bytes.Join(lines, []byte(lineEnd))) + after
}

func TestLevelsComeThroughTheMail(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		comment := strings.NewReplacer("\n", "", "\r", "").Replace(rapid.String().Draw(t, "comment"))
		sent := links.Content{Kind: links.Levels, Mode: "puzzle", Title: "숙제 1", Text: "# " + comment + "\n" + splitIt}
		got, err := links.Decode(mailed(t, linkOf(t, sent)), modes)
		if err != nil || got.Kind != sent.Kind || got.Mode != sent.Mode || got.Title != sent.Title || got.Text != sent.Text {
			t.Fatalf("got %+v, %v", got, err)
		}
	})
}

func TestAnyGameComesBackWhole(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		mode := modes[rapid.IntRange(0, len(modes)-1).Draw(t, "mode")]
		setup := engine.Setup{Seed: rapid.Uint64().Draw(t, "seed")}
		if mode.Levels != nil {
			levels, _ := mode.Levels(nil)
			setup.Level, setup.Text = 1, levels[0].Text
		}
		session, err := engine.NewSession(mode, setup)
		if err != nil {
			t.Fatal(err)
		}
		actions := []engine.Action{engine.None, engine.Left, engine.Right, engine.Up, engine.Flip, engine.Drop}
		for _, action := range rapid.SliceOfN(rapid.SampledFrom(actions), 0, 60).Draw(t, "actions") {
			session.Step(action)
		}
		game := gameOf(session, mode.ID)
		game.Assisted = rapid.Bool().Draw(t, "assisted")
		expectSameFile(t, game)
	})
}

func expectSameFile(t failer, game replay.Game) {
	got, err := links.Decode(linkOf(t, replayOf(game)), modes)
	if err != nil {
		t.Fatal(game.Mode, err)
	}
	want, _ := game.Encode()
	file, err := got.File()
	if err != nil || !bytes.Equal(file, want) {
		t.Fatal("sent", string(want), "and got", string(file), err)
	}
}

func TestEveryReleasedReplayMakesALink(t *testing.T) {
	paths, _ := filepath.Glob("../replay/testdata/v1/*.json")
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		game, err := replay.Verify(data, modes)
		if err != nil {
			t.Fatal(path, err)
		}
		got, err := links.Decode(linkOf(t, replayOf(game)), modes)
		if err != nil || got.Games[0].Digest != game.Digest {
			t.Errorf("%s: %v", path, err)
		}
	}
	if len(paths) == 0 {
		t.Error("there are no samples")
	}
}

func TestACutLinkSaysSoAndAChangedOneIsRefused(t *testing.T) {
	link := linkOf(t, links.Content{Kind: links.Levels, Mode: "puzzle", Text: splitIt})
	for end := len(base) + 1; end < len(link); end++ {
		for _, after := range []string{"", ".\n\n" + strings.Repeat("Love from Mina ", 20)} {
			if after != "" && end < len(base+"#p64v1-") {
				continue
			}
			_, err := links.Decode(link[:end]+after, modes)
			if err == nil || !strings.Contains(err.Error(), "cut short") {
				t.Fatalf("%s: %v", link[:end], err)
			}
		}
		changed := []byte(link)
		changed[end] ^= 1
		_, err := links.Decode(string(changed), modes)
		if err == nil {
			t.Fatalf("%s was taken", changed)
		}
	}
}

func TestAClaimIsCheckedByPlay(t *testing.T) {
	session := enginetest.Start(t, daily.Mode(), engine.Setup{Seed: 1})
	session.Step()
	game := gameOf(session, "daily")
	game.Score = 9999
	_, err := links.Decode(linkOf(t, replayOf(game)), modes)
	if err == nil || !strings.Contains(err.Error(), "does not play as it was recorded") {
		t.Errorf("got %v", err)
	}
}

func TestFivePuzzlesFitIn600Characters(t *testing.T) {
	levels, _ := puzzle.Mode().Levels(nil)
	var text strings.Builder
	for _, level := range levels[:5] {
		text.WriteString(level.Text + "\n")
	}
	link := linkOf(t, links.Content{Kind: links.Levels, Mode: "puzzle", Title: "Homework", Text: text.String()})
	t.Log(len(link), "characters")
	if len(link) > 600 {
		t.Error("too long")
	}
}

// playLikeAPerson plays a bot's moves at an uneven pace, and changes its mind about most pairs.
func playLikeAPerson(session *engine.Session) {
	random := engine.NewRand(1)
	pilot := bot.Bot(bot.Strong).Pilot(bot.Pace{})
	doubts := []engine.Action{engine.Left, engine.Right, engine.Flip}
	for !session.Status().Over() {
		for range 4 + random.Intn(12) + random.Intn(4)/3*random.Intn(40) {
			session.Step()
		}
		action := pilot(session.World())
		if random.Intn(3) == 0 {
			action = doubts[random.Intn(len(doubts))]
		}
		session.Step(action)
	}
}

func TestAPersonsDailyFitsIn2000Characters(t *testing.T) {
	session := enginetest.Start(t, daily.Mode(), engine.Setup{Seed: 20270101})
	playLikeAPerson(session)
	game := gameOf(session, "daily")
	link := linkOf(t, links.Content{Kind: links.Challenge, Mode: "daily", Name: "Mina", Games: []replay.Game{game}})
	t.Log(len(link), "characters for", len(game.Presses), "presses;", game.Status)
	if len(link) > 2000 || game.Status != components.Won {
		t.Error("too long, or not all 100 pairs")
	}
}

func TestATextWithNoLinkSaysSo(t *testing.T) {
	_, err := links.Decode("https://example.org/", modes)
	if !errors.Is(err, links.ErrNoLink) {
		t.Errorf("got %v", err)
	}
}

// sampleLinks are links as version 1 wrote them: one of each kind, a line each.
func sampleLinks(t testing.TB) []string {
	data, err := os.ReadFile("testdata/v1/links.txt")
	if err != nil {
		t.Fatal(err)
	}
	return strings.Fields(string(data))
}

func TestLinksOfVersion1StillOpen(t *testing.T) {
	var kinds []links.Kind
	for _, link := range sampleLinks(t) {
		content, err := links.Decode(link, modes)
		if err != nil {
			t.Fatal(link, err)
		}
		kinds = append(kinds, content.Kind)
	}
	want := []links.Kind{links.Levels, links.Levels, links.Rules, links.Replay, links.Challenge, links.HandIn}
	if !slices.Equal(kinds, want) {
		t.Errorf("got %v", kinds)
	}
}

func TestAHandInIsCheckedAgainstItsLevels(t *testing.T) {
	samples := sampleLinks(t)
	handIn, _ := links.Decode(samples[len(samples)-1], modes)
	report, err := handIn.Report(puzzle.Mode())
	want := "Mina · Puzzles (set " + report.Set + ") · 3 of "
	if line := report.Line(lang.Language{}); err != nil || !strings.HasPrefix(line, want) || report.Helped != 1 {
		t.Errorf("got %q, %v", line, err)
	}
	twice, otherSet, unfinished := handIn, handIn, handIn
	twice.Games = []replay.Game{handIn.Games[0], handIn.Games[0]}
	otherSet.Text = splitIt
	unfinished.Games = []replay.Game{gameOf(enginetest.Start(t, puzzle.Mode(), handIn.Games[0].Setup), "puzzle")}
	for i, claim := range []links.Content{twice, otherSet, unfinished} {
		got, err := links.Decode(linkOf(t, claim), modes)
		report, _ := got.Report(puzzle.Mode())
		if want := []int{1, 0, 0}[i]; err != nil || report.Solved != want {
			t.Errorf("claim %d: %d solved, want %d; %v", i, report.Solved, want, err)
		}
	}
}
