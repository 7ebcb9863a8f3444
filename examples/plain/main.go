// Command plain is a whole frontend, for a screen reader. It says each position in words, and reads
// a line of keys such as "left left space". An empty line is Enter, and "look" says everything again.
package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/textfile"
	"puyo64/variants/puzzle"
	"puyo64/variants/sokoban"
	"puyo64/variants/zen"
)

func main() {
	run := func(a *app.App) error {
		fmt.Println(`Type keys by name, such as "left left space". An empty line is Enter. "look" repeats.`)
		return play(a, os.Stdin, os.Stdout)
	}
	app.Main(app.Frontend{Program: "plain", Run: run}, puzzle.Learn(), puzzle.Mode(), zen.Mode(), sokoban.Mode())
}

// play says what has changed, and then waits for a line or for news of work in the background.
func play(a *app.App, in io.Reader, out io.Writer) error {
	lines := make(chan string)
	go readLines(in, lines)
	news := make(chan struct{}, 1)
	a.OnWake(func() {
		select {
		case news <- struct{}{}:
		default: // there is news waiting already
		}
	})
	var said []string
	var now time.Duration
	for !a.Done() {
		sentences := describe(a.Screen())
		for _, sentence := range slices.Concat(describeEvents(a.Events()), without(sentences, said)) {
			fmt.Fprintln(out, textfile.Printable(sentence))
		}
		said = sentences
		select {
		case <-news:
			a.Advance(now)
		case line, more := <-lines:
			if !more {
				return nil
			}
			now = obey(a, line, now)
			if line == "look" {
				said = nil
			}
		}
	}
	return nil
}

func readLines(in io.Reader, lines chan<- string) {
	defer close(lines)
	scanner := bufio.NewScanner(in)
	for scanner.Scan() {
		lines <- strings.TrimSpace(scanner.Text())
	}
}

// obey types or presses a line. The clock is made up: after each key it runs on until the board is still.
func obey(a *app.App, line string, now time.Duration) time.Duration {
	keys := strings.Fields(strings.ToLower(line))
	if a.Screen().Field != nil && line != "esc" {
		a.Type(line)
		keys = nil
	}
	if len(keys) == 0 {
		keys = []string{"enter"}
	}
	for _, name := range keys {
		key := engine.Key(name)
		if !key.Bindable() && key != engine.KeyEsc {
			continue
		}
		a.Press(key)
		for range 6 * engine.TicksPerSecond {
			now += app.Tick
			a.Advance(now)
		}
	}
	return now
}

func without(sentences, unwanted []string) []string {
	isUnwanted := func(s string) bool { return s == "" || slices.Contains(unwanted, s) }
	return slices.DeleteFunc(slices.Clone(sentences), isUnwanted)
}
