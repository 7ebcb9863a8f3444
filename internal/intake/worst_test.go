package intake_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/metrics"
	"slices"
	"strings"
	"testing"
	"time"

	"puyo64/bot"
	"puyo64/components"
	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/intake"
	"puyo64/internal/links"
	"puyo64/internal/pool/pooltest"
	"puyo64/internal/replay"
)

var worstFolder = flag.String("links", "", "also write each of the worst links to this `folder`, to try on the programs")

// The limits of a link.
const (
	mostTicks   = 5 * 60 * 60 * engine.TicksPerSecond
	mostPresses = 200_000
	mostGames   = 1000
	mostText    = links.MaxBytes - 200_000
)

// BenchmarkWorstLinks opens the dearest links that we know how to make. Each is as large as the budget lets it be,
// which is the worst case, since a larger one is refused sooner. "opens" is 1 for a link that is not refused.
func BenchmarkWorstLinks(b *testing.B) {
	for _, worst := range slices.Concat(worstTexts(), worstHandIns(), longestGames()) {
		b.Run(worst.name, func(b *testing.B) {
			link := worst.largest(b)
			if *worstFolder != "" {
				_ = os.WriteFile(filepath.Join(*worstFolder, strings.ReplaceAll(worst.name, " ", "-")), link, 0o600)
			}
			var err error
			peak := watchHeap()
			for b.Loop() {
				err = openAndReport(link)
			}
			pooltest.ReportLongestStretch(b, func(keepGoing func() bool) {
				_, _ = intake.Sorter{Modes: modes, KeepGoing: keepGoing}.Sort("", link)
			})
			b.ReportMetric(peak(), "peak-MB")
			b.ReportMetric(map[bool]float64{true: 1}[err == nil], "opens")
		})
	}
}

func openAndReport(link []byte) error {
	item, err := intake.Sorter{Modes: modes}.Sort("", link)
	if err == nil && item.Content.Kind == links.HandIn {
		_, err = item.Content.Report(modeOf(item.Content.Mode))
	}
	return err
}

// watchHeap samples the heap until the function that it returns is called, which gives the peak in megabytes.
func watchHeap() func() float64 {
	runtime.GC()
	result := make(chan uint64)
	go func() {
		var peak uint64
		sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
		for {
			metrics.Read(sample)
			peak = max(peak, sample[0].Value.Uint64())
			select {
			case result <- peak:
				return
			case <-time.After(time.Millisecond):
			}
		}
	}()
	return func() float64 { return float64(<-result) / 1e6 }
}

// worstLink makes content of a size from 1 to most.
type worstLink struct {
	name    string
	most    int
	content func(tb testing.TB, size int) links.Content
}

// largest shrinks the link by a fifth at a time, until it is not refused for its size or its work.
func (w worstLink) largest(tb testing.TB) []byte {
	for size := w.most; ; size = size * 4 / 5 {
		link, err := w.content(tb, size).Link("")
		if err == nil {
			_, err = links.Decode(link, modes)
		}
		if size <= 1 || err == nil || !strings.Contains(err.Error(), "limit") {
			return []byte(link)
		}
	}
}

// repeated is a text of one unit over and over.
func repeated(name string, kind links.Kind, mode, first, unit string) worstLink {
	return worstLink{name, mostText / len(unit), func(_ testing.TB, size int) links.Content {
		return links.Content{Kind: kind, Mode: mode, Text: first + strings.Repeat(unit, size)}
	}}
}

const (
	fullOfBoxes = "200#|#@198*|197(200*|)200#\n\n"
	openBoxes   = "#@197*#|198(#198*#|)#198-#|#\n\n"
	raggedBoard = "200#|#@$.#|5#|196(#|)#\n\n"
	tinyBoard   = "#####\n#@$.#\n#####\n\n"
)

func worstTexts() []worstLink {
	long := func(unit string) string { return strings.Repeat(unit, 990/len(unit)) + "\n" }
	var all []worstLink
	for _, kind := range []links.Kind{links.Levels, links.HandIn} {
		for _, text := range []struct{ name, mode, first, unit string }{
			{"puzzles", "puzzle", "", "name: A\ngoal: make 64\npairs: " + strings.Repeat("2 + ", 100) + "\n"},
			{"full boards", "puzzle", "", "name:\ngoal:64\npairs:2+\n" + strings.Repeat("+ + + + +\n", 7)},
			{"long goals", "puzzle", splitIt, "name:\ngoal: " + long("two ")},
			{"blank lines", "puzzle", splitIt, "\n"},
			{"bad rows", "puzzle", splitIt + splitIt, "1 1 1 1 a\n"},
			{"bad laws", "puzzle", splitIt, "\ntarget=x\n"},
			{"cells", "puzzle", splitIt + splitIt, long(",\t;\"")},
			{"wide letters", "puzzle", splitIt + splitIt, long("５ ")},
			{"small boards", "sokoban", "", tinyBoard},
			{"large boards", "sokoban", "", fullOfBoxes},
			{"open boards", "sokoban", tinyBoard, openBoxes},
			{"ragged boards", "sokoban", "", raggedBoard},
			{"notes", "sokoban", tinyBoard, ";a:\n"},
			{"mistyped rows", "sokoban", tinyBoard, "#" + strings.TrimSpace(long("é ")) + "#\n"},
			{"tabs", "sokoban", tinyBoard, strings.Repeat("\t", 26) + "a\n"},
			{"XML", "sokoban", "<SokobanLevels><Level>", "<a>"},
		} {
			all = append(all, repeated(fmt.Sprint(kind, " of ", text.name), kind, text.mode, text.first, text.unit))
		}
	}
	manyNumbers := worstLink{"rules of many numbers", 7000, func(_ testing.TB, size int) links.Content {
		return links.Content{Kind: links.Rules, Mode: "classic", Text: rulesOfNumbers(size)}
	}}
	return append(all, manyNumbers, repeated("rules of stages", links.Rules, "zen", "", "[[stage]]\n"))
}

// rulesOfNumbers deals even numbers alone, so that all of them must be tried to prove that the target cannot be made.
func rulesOfNumbers(count int) string {
	var text strings.Builder
	text.WriteString("target = 999999\n[[stage]]\n[[stage]]\n[[stage]]\n[numbers]\n")
	for n := range count {
		fmt.Fprintf(&text, "%d=1\n", 2*n+2)
	}
	return text.String()
}

// solvedByItsLastPair plays the nth of many puzzles with no par. The search for a shorter solution merges at most
// drops, and finds nothing.
func solvedByItsLastPair(tb testing.TB, pairs, n int) replay.Game {
	queue := []string{"2+", "4-", "2x", "4+", "2-", "4+"}[:pairs-1]
	target := 9999 - 2*n
	level := fmt.Sprintf("name: A\ngoal: make %d\npairs: %s 777+\n. . . . %d\n", target, strings.Join(queue, " "), target-777)
	session := enginetest.Start(tb, modeOf("puzzle"), engine.Setup{Text: level, Level: 1})
	for range queue {
		session.Play(engine.Left)
		session.Play(engine.Flip)
		session.Play(engine.Drop)
	}
	session.Play(engine.Right)
	session.Play(engine.Drop)
	if session.Status() != components.Won {
		tb.Fatalf("%s is left %v", level, session.Status())
	}
	return replay.Of(session, replay.Label{ID: "game", Mode: "puzzle"})
}

func worstHandIns() []worstLink {
	handIn := func(name, mode string, most, ticks int, level func(n int) string) worstLink {
		var games []replay.Game
		return worstLink{"hand-in of " + name, most, func(tb testing.TB, size int) links.Content {
			for n := len(games); n < size; n++ {
				games = append(games, played(tb, mode, engine.Setup{Text: level(n), Level: 1}, ticks, pacing))
			}
			return links.Content{Kind: links.HandIn, Mode: mode, Text: level(0), Games: games[:size]}
		}}
	}
	searches := worstLink{"hand-in of searches", 50, func(tb testing.TB, size int) links.Content {
		content := links.Content{Kind: links.HandIn, Mode: "puzzle", Text: splitIt}
		for n := range size {
			content.Games = append(content.Games, solvedByItsLastPair(tb, 7, n))
		}
		return content
	}}
	always := func(text string) func(int) string { return func(int) string { return text } }
	return []worstLink{
		searches,
		handIn("many puzzles", "puzzle", mostGames, mostTicks/mostGames, always(splitIt)),
		handIn("many boxes", "sokoban", 40, 1, always(fullOfBoxes)),
		handIn("many ragged boards", "sokoban", mostGames, 1, always(raggedBoard)),
	}
}

// pacing goes to and fro with as many presses as a link may hold, and so never ends an untimed game.
func pacing(w *engine.World) engine.Action {
	return [12]engine.Action{0: engine.Left, 6: engine.Right}[w.Tick()%12]
}

func longestGames() []worstLink {
	game := func(name, mode string, setup engine.Setup, pilot func() engine.Pilot) worstLink {
		return worstLink{name, mostTicks, func(tb testing.TB, ticks int) links.Content {
			games := []replay.Game{played(tb, mode, setup, ticks, pilot())}
			return links.Content{Kind: links.Replay, Mode: mode, Games: games}
		}}
	}
	pace := func() engine.Pilot { return pacing }
	const slowest = "columns = 8\nrows = 12\n[[stage]]\nspeed = 0.01\n"
	twisted := engine.Setup{Text: slowest, Twists: allTwists(modeOf("zen"))}
	greedy := func() engine.Pilot { return bot.Bot(bot.Greedy).Pilot(bot.Pace{}) }
	twistedBot := game("twisted replay of a bot", "zen", twisted, greedy)
	twistedBot.most = mostTicks / 6 // Longer ones are refused, and the bot takes minutes to play each.
	all := []worstLink{
		game("replay of a bot", "zen", engine.Setup{Text: slowest}, func() engine.Pilot {
			return bot.Bot(bot.Preview).Pilot(bot.Pace{})
		}),
		twistedBot,
		game("replay of many boxes", "sokoban", engine.Setup{Text: "200#|#@-$.194*#|197(200*|)200#"}, pace),
	}
	for _, mode := range modes {
		if len(mode.Twists()) > 0 {
			setup := engine.Setup{Twists: allTwists(mode)}
			if mode.TakesRules {
				setup.Text = slowest
			}
			all = append(all, game("twisted replay of "+mode.ID, mode.ID, setup, pace))
		}
		var setup engine.Setup
		if mode.TakesRules {
			setup.Text = slowest
		}
		if mode.Levels != nil {
			levels, _ := mode.Levels(nil)
			setup = engine.Setup{Level: len(levels), Text: levels[len(levels)-1].Text}
		}
		all = append(all, game("replay of "+mode.ID, mode.ID, setup, pace))
	}
	return all
}

// allTwists returns as many of a mode's twists as can be played together.
func allTwists(mode engine.Mode) (ids []string) {
	for _, twist := range mode.Twists() {
		more, err := mode.SortTwists(append(ids, twist.ID))
		if err == nil {
			ids = more
		}
	}
	return ids
}

// played plays until the game ends, or has as many ticks or presses as it may.
func played(tb testing.TB, mode string, setup engine.Setup, ticks int, pilot engine.Pilot) replay.Game {
	session, err := engine.NewSession(modeOf(mode), setup)
	if err != nil {
		tb.Fatal(err)
	}
	for session.Tick() < ticks && len(session.Presses()) < mostPresses && !session.Status().Over() {
		session.Step(pilot(session.World()))
	}
	return replay.Of(session, replay.Label{ID: "game", Mode: mode})
}
