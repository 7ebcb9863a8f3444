package intake_test

import (
	"bytes"
	"errors"
	"fmt"
	"net/url"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/width"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/catalog"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/replay"
	"puyo64/internal/store"
)

const splitIt = "name: Split it\ngoal: make 64\npairs: 2+ 2+\n60 . . . .\n"

var (
	modes  = catalog.Modes()
	sorter = intake.Sorter{Modes: modes}
)

func modeOf(id string) engine.Mode {
	return modes[slices.IndexFunc(modes, func(mode engine.Mode) bool { return mode.ID == id })]
}

func sample(tb testing.TB, name string) string {
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func linkTo(tb testing.TB, content links.Content) string {
	link, err := content.Link("https://example.org/64/")
	if err != nil {
		tb.Fatal(err)
	}
	return link
}

// verdict words what a text is sorted as.
func verdict(text string) string {
	item, err := sorter.Sort("mine.txt", []byte(text))
	switch {
	case err != nil:
		return err.Error()
	case item.Kind == intake.Room:
		return "room " + item.Room.Link()
	case item.Kind == intake.Export:
		return "export"
	case item.Kind == intake.List:
		return fmt.Sprint("list of ", len(item.Lines))
	}
	return string(item.Content.Kind) + " " + item.Content.Mode
}

func expectVerdicts(t *testing.T, wanted map[string]string) {
	t.Helper()
	for text, want := range wanted {
		got := verdict(text)
		if !strings.HasPrefix(got, want) {
			t.Errorf("%.90q: got %q, want %q", text, got, want)
		}
	}
}

func TestTheKindsAreToldApart(t *testing.T) {
	link := linkTo(t, links.Content{Kind: links.Rules, Mode: "classic", Text: "target = 10"})
	replay := sample(t, "../replay/testdata/v1/classic.json")
	export, _ := store.InMemory().Export()
	expectVerdicts(t, map[string]string{
		"\ufeff" + splitIt:                     "levels puzzle",
		"See also " + link + "\n" + splitIt:    "levels puzzle",
		"#####\r\n#@$.#\r\n#####":              "levels sokoban",
		"```\n＃＃＃＃＃\n＃＠＄．＃\n＃＃＃＃＃\n```":        "levels sokoban",
		"> #####\n> #@$.#\n> #####":            "levels sokoban",
		"; " + link + "\n#####\n#@$.#\n#####":  "levels sokoban",
		"#####\n#####\n#####\ntarget = 10":     "rules classic",
		"Try:\n```toml\ntarget ＝ １０\n```\nBye": "rules classic",
		"arithmetic = “school”":                "rules classic",
		"Goal: by Friday\n\n" + link + ".":     "rules classic",
		`{"text": "` + link + `"}`:             "rules classic",
		replay:                                 "replay classic",
		"My game:\n```json\n" + replay + "```": "replay classic",
		string(export):                         "export",
		link + "\n" + link:                     "list of 2",

		string(export) + strings.Repeat(" ", 18<<20): "export",
	})
}

func TestARefusalNamesItsCause(t *testing.T) {
	expectVerdicts(t, map[string]string{
		"\nrows = 99":                  "line 2: rows must",
		"# Mine\ntarget = ten":         "line 2: ",
		"#####\n# $.#\n#####":          "level 1: line 1: there is no player",
		"Dear diary":                   intake.ErrUnknown.Error(),
		strings.Repeat("long ", 300):   intake.ErrUnknown.Error(),
		" \n":                          "it is empty",
		`{"format": "puyo`:             "it is cut short",
		`{"format": "puyo64-records"}`: "it is not a puyo64-replay file",
		"p64v3-0-00000000":             "it comes from a newer version",
		"\x89PNG\r\n\x1a\n":            "it is a picture",
		"%PDF-1.7":                     "it is a formatted document",
		"PK\x03\x04":                   "it is an archive",

		strings.Repeat("p64v1-9-a.\n", links.MaxLinks+1): "it is past the limit of 5000 links",
		strings.Repeat("name:\ngoal: 64\n", 10_001):      "line 20001: more than the limit of 10000 puzzles",
		strings.Repeat("a", 16<<20+1):                    "it is larger than the limit of 16 MiB",
	})
}

func TestARoomIsFoundInAnyMessage(t *testing.T) {
	const room = "https://example.org/64/r/BCDF34"
	wanted := map[string]string{"Come to 192.168.0.5:6464/r/bcdf34!": "room http://192.168.0.5:6464/r/BCDF34"}
	for _, text := range []string{
		room + "/", room + ".", "Play me at " + room + ", now", "<" + room + ">", "[room](" + room + ")", room + "로 와",
		room + "?utm_source=chat", "https://example.org/64/?join=bcdf34.", "HTTPS://example.org/64/R/BCDF34", "\u200b" + room,
	} {
		wanted[text] = "room " + room
	}
	expectVerdicts(t, wanted)
}

func TestALinkSurvivesWhatChatsAndFiltersDoToIt(t *testing.T) {
	link := linkTo(t, links.Content{Kind: links.Levels, Mode: "puzzle", Text: splitIt})
	swap := func(oldNew ...string) string { return strings.NewReplacer(oldNew...).Replace(link) }
	wanted := map[string]string{}
	for _, text := range []string{
		swap("#", "%23"), swap("#p", "#P"), swap("-", "%2D"), swap("-", "%2d", "_", "%5F"), swap("_", `\_`),
		swap("-", "–"), swap("v1", "v\u200b1"), link[:50] + "%E2%80%8B" + link[50:], link[:50] + "\u00ad" + link[50:],
		width.Widen.String(link),
		"https://filter.example/?url=" + url.QueryEscape(swap("#", "%23", "-", "%2D")) + "&data=05",
		link[:50] + "… " + link, link[:50] + " see " + link, link[:50] + "\n" + link, link + "\n" + link[:50] + "...",
		"[" + link[:36] + "…" + link[len(link)-9:] + "](" + link + ")",
		`<a href="` + link + `">` + link + "</a>",
	} {
		wanted[text] = "levels puzzle"
	}
	expectVerdicts(t, wanted)
}

func TestEveryLineOfAClassIsAccountedFor(t *testing.T) {
	class := strings.Split(strings.TrimSpace(sample(t, "testdata/class-lost-link.txt")), "\n")
	wrapped := strings.Replace(class[0], "no help ", "no help\n> ", 1)
	korean := "민수 · 숙제 (세트 4c6c2b) · 9/10 해결"
	text := strings.Join([]string{"Year 4:", "", class[0], class[1], class[2][:400], "> " + wrapped, korean, class[2]}, "\r\n")
	item, err := sorter.Sort("", []byte(text))
	var got []string
	for _, line := range item.Lines {
		got = append(got, fmt.Sprintf("%d %s %d %.14v", line.Number, line.Name, line.Report.Solved, line.Err))
	}
	want := []string{
		"3 Pupil1 10 <nil>", "4 Pupil2 0 it has lost it", "5 Pupil3 0 it is cut shor", "6 Pupil1 10 <nil>",
		"8 민수 0 it has lost it", "9 Pupil3 10 <nil>",
	}
	if err != nil || !slices.Equal(got, want) || !slices.Equal(item.PassedOver, []int{1}) {
		t.Errorf("got %q, passing over %v; %v", got, item.PassedOver, err)
	}
	expectVerdicts(t, map[string]string{class[1]: "line 1, Pupil2: it has lost its link", class[0]: "hand-in puzzle"})
}

func TestPuzzlesFromAChatASheetOrAnInputMethodReadAsCleanOnes(t *testing.T) {
	for name, want := range map[string]string{
		"fenced.txt":      "name: From a chat\ngoal: make 64\npairs: 5+\n59 . . . .\n",
		"full-width.txt":  "name: Wide\ngoal: make 64\npairs: 5+ 5+\n54 . . . .\n",
		"spreadsheet.txt": "name: Cells\ngoal: make 64\npairs: 5+ 5+\n. 54 . . .\n",
	} {
		item, err := sorter.Sort(name, []byte(sample(t, "testdata/"+name)))
		levels, _ := item.Content.ReadLevels(modeOf("puzzle"))
		if err != nil || len(levels) != 1 || levels[0].Text != want {
			t.Errorf("%s: got %+v, %v", name, levels, err)
		}
	}
}

func TestAPuzzleBetweenTildesReadsAsACleanOne(t *testing.T) {
	item, err := sorter.Sort("", []byte("~~~\n"+splitIt+"~~~\n"))
	levels, _ := item.Content.ReadLevels(modeOf("puzzle"))
	if err != nil || len(levels) != 1 || levels[0].Text != splitIt {
		t.Errorf("got %+v, %v", levels, err)
	}
}

func TestLimitsAreCheckedBeforeTheWork(t *testing.T) {
	for _, c := range []struct{ text, says string }{
		{sample(t, "testdata/link-many-games.txt"), "the limits are 1000 games"},
		{string(handInOfLongPuzzles(t, 7, 60)), "the limit of work"},
		{strings.Repeat("\n", 16<<20-1) + "a", "the limit of 2000000 lines"},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		got := verdict(c.text)
		runtime.ReadMemStats(&after)
		spent := after.TotalAlloc - before.TotalAlloc
		if !strings.Contains(got, c.says) || spent > 120<<20 {
			t.Errorf("got %q after %d MiB, want %q", got, spent>>20, c.says)
		}
	}
}

func TestAHandInPaysOnlyForTheSearchesThatRateItsSolutions(t *testing.T) {
	for name, link := range map[string][]byte{
		"solved":   handInOfLongPuzzles(t, 6, 200),
		"unsolved": []byte(sample(t, "testdata/link-many-searches.txt")),
	} {
		_, err := sorter.Sort("", link)
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// handInOfLongPuzzles has the same solution many times over, which is priced each time and searched once.
func handInOfLongPuzzles(t *testing.T, pairs, count int) []byte {
	game := solvedByItsLastPair(t, pairs, 0)
	content := links.Content{Kind: links.HandIn, Mode: "puzzle", Text: game.Setup.Text}
	content.Games = slices.Repeat([]replay.Game{game}, count)
	link, err := content.Link("")
	if err != nil {
		t.Fatal(err)
	}
	return []byte(link)
}

func TestTwistsAddToAGamesPriceAndLeaveRoomForALongOne(t *testing.T) {
	hour := replay.Game{Ticks: 60 * 60 * engine.TicksPerSecond}
	hour.Presses = slices.Repeat([]engine.Press{{Action: engine.Left}, {Action: engine.Flip}, {Action: engine.Drop}}, 3600)
	priceOf := func(mode string, twists []string) time.Duration {
		return hour.Cost(enginetest.Start(t, modeOf(mode), engine.Setup{Twists: twists}))
	}
	plain := priceOf("zen", nil)
	for _, mode := range []string{"zen", "versus", "climb"} {
		price := priceOf(mode, allTwists(modeOf(mode)))
		if price < 2*plain || price > time.Second {
			t.Errorf("an hour of %s with every twist costs %v, and one of plain Zen %v", mode, price, plain)
		}
	}
}

func TestTheCheckOfAReplayFileCanBeCalledOff(t *testing.T) {
	game := played(t, "sokoban", engine.Setup{Text: "#######\n#-@-$.#\n#######"}, 20*replay.Stride, func(w *engine.World) engine.Action {
		return [600]engine.Action{0: engine.Left, 300: engine.Right}[w.Tick()%600]
	})
	file, _ := game.Encode()
	polls := 0
	stopping := intake.Sorter{Modes: modes, KeepGoing: func() bool {
		polls++
		return polls < 10
	}}
	_, err := stopping.Sort("", file)
	if !errors.Is(err, replay.ErrStopped) {
		t.Errorf("got %v after %d polls", err, polls)
	}
}

func TestSortingCanBeCalledOff(t *testing.T) {
	stopping := intake.Sorter{Modes: modes, KeepGoing: func() bool { return false }}
	_, err := stopping.Sort("", []byte(sample(t, "testdata/class-lost-link.txt")))
	if !errors.Is(err, replay.ErrStopped) {
		t.Errorf("got %v", err)
	}
}

func TestOnlyAnExportIsReadPastTheLimitOfText(t *testing.T) {
	export, _ := store.InMemory().Export()
	padding := bytes.Repeat([]byte(" "), 18<<20)
	whole, _ := intake.Read(bytes.NewReader(slices.Concat(export, padding)))
	cut, _ := intake.Read(bytes.NewReader(padding))
	if len(whole) != len(export)+len(padding) || len(cut) != 16<<20+1 {
		t.Errorf("read %d and %d bytes", len(whole), len(cut))
	}
}

// BenchmarkAClass opens 300 hand-ins of ten puzzles each.
func BenchmarkAClass(b *testing.B) {
	line, _, _ := strings.Cut(sample(b, "testdata/class-lost-link.txt"), "\n")
	class := strings.Repeat(line+"\n", 300)
	for b.Loop() {
		if verdict(class) != "list of 300" {
			b.Fatal(verdict(class))
		}
	}
}

func FuzzSort(f *testing.F) {
	for link := range strings.Lines(sample(f, "../links/testdata/v1/links.txt")) {
		f.Add([]byte(link))
	}
	f.Add([]byte(splitIt))
	f.Add([]byte(sample(f, "testdata/class-lost-link.txt")))
	f.Fuzz(func(t *testing.T, data []byte) {
		item, err := sorter.Sort("file", data)
		if err == nil && (item.Kind == 0 || item.Kind == intake.Content && item.Content.Mode == "") {
			t.Errorf("got %+v", item)
		}
	})
}
