//go:build e2e && linux

package terminal

import (
	"encoding/base64"
	"regexp"
	"strings"
	"testing"
	"time"
)

// At 80 by 24 a cell of Classic's well is 6 by 3, and the first label is at column 27, row 1.
const firstLabelX, cellWidth, cellHeight = 27, 6, 3

// expectRow waits until a row of the well has the given labels, with a dot for an empty cell.
func (g *game) expectRow(row int, labels string) {
	g.t.Helper()
	g.until("the row "+labels, func() bool {
		lines := strings.Split(g.text()+strings.Repeat("\n", 24), "\n")
		line, got := []rune(lines[1+row*cellHeight]+strings.Repeat(" ", 80)), ""
		for column := range len(labels) {
			got += strings.NewReplacer(" ", ".", "·", ".").Replace(string(line[firstLabelX+column*cellWidth]))
		}
		return got == labels
	})
}

func TestAGameFromTheMenuToTheExit(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.send(esc)
	g.expect(`Settings`, `Esc exit`)
	g.tapUntil(down, `► Classic`)
	g.send(enter)
	g.expect(`Stage +1 of 2`, `Goal +10`, `Speed`, `Next`, `Best`)

	g.send(left, left, left)
	g.expectRow(0, "2+...")
	g.send(right)
	g.expectRow(0, ".2+..")
	g.send(up, down)
	g.expectRow(1, ".+2..")

	g.send("p")
	g.expect(`Paused`)
	g.expectRow(1, ".....")
	g.send(left, space, "P")
	g.expectRow(1, ".+2..")

	g.send(space)
	g.expect(`Score .* 5\b`, `Best +5\b`)
	g.tapUntil(space, `Stage 1 clear!`)
	g.tapUntil("x", `Stage +2 of 2`)
	g.tapUntil("1"+space, `Game over`)

	g.send(esc)
	g.expect(`Esc exit`)
	g.send(esc)
	g.expectExit(0)
	g.expectRestored()
}

func TestTheGhostShowsTheArithmetic(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.send("1", space)
	g.expect(`Best +5\b`)
	g.tapUntil("3", `2 \+ 2 = 4`)
	g.expect(`=4`)
}

func TestAnArrowInTwoWritesIsAnArrow(t *testing.T) {
	const gap = 20 * time.Millisecond
	for range 20 {
		g := playClassic(t)
		g.send("1")
		g.expectRow(0, "2+...")
		began := time.Now()
		g.send(esc)
		time.Sleep(gap)
		g.send("[C")
		if time.Since(began) < gap*5/4 { // else a busy machine stretched the gap into a real Esc
			g.expectRow(0, ".2+..")
			return
		}
	}
	t.Fatal("the machine is too busy to type with a short gap")
}

func TestStrayBytesAreNeitherEscNorKeys(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.send("2")
	g.expectRow(0, ".2+..")
	// Read byte by byte, these would be Esc, Left, P for pause and a position key.
	g.send("\x1b[1;5D", "\x1bOP", "\x1b[14~", "\xff\xe3", up)
	g.expectRow(0, ".+2..")
}

func TestLettersWorkUnderOtherLayouts(t *testing.T) {
	t.Parallel()
	g := playClassic(t)
	g.send("ㅔ")
	g.expect(`Paused`)
	g.send("з", "4")
	g.expectRow(0, "...2+")
}

func TestEveryOtherGameStartsAndLeaves(t *testing.T) {
	t.Parallel()
	for mode, pattern := range map[string]string{
		"learn": `Pairs`, "puzzle": `Pairs`, "endless": `Next`, "zen": `Next`, "sprint": `Next`, "daily": `Next`,
		"versus": `You +\S+ Bun`, "tetromino": `╔═{20}╗`, "sokoban": `██ +♀ +██`, "chase": `┃ · · ·`,
	} {
		t.Run(mode, func(t *testing.T) {
			g := launch(t, nil, program(t), "--mode", mode)
			g.expect(pattern)
			g.send(esc)
			g.expect(`Esc exit`)
		})
	}
}

func TestATitleFromAFileIsOnlyText(t *testing.T) {
	t.Parallel()
	levels := writeFile(t, "#####\n#@$.#\n#####\nTitle: 창고\x1b]0;owned\a\x1b[5mend\n")
	g := launch(t, nil, program(t), "--mode", "sokoban", "--levels", levels)
	g.expect(`창고\?]0;owned\?\?\[5mend`, `██♀ ● ☆ ██`)
	g.send("D")
	g.expect(`██  ♀ ★ ██`, `Solved`)
}

func TestACopyIsSentToTheTerminalAndPrintedAtTheEnd(t *testing.T) {
	t.Parallel()
	g := launch(t, nil, program(t), "--mode", "learn")
	g.expect(`Pairs used`)
	g.send("3", space)
	g.expect(`Solved`)
	g.tapUntil("c", `Send the replay`)
	g.send(enter)
	g.expect(`Sent to your terminal`)
	g.send(ctrlC)
	g.expectExit(0)
	sent := regexp.MustCompile(`\x1b]52;c;([^\x1b]+)\x1b`).FindStringSubmatch(g.raw())
	if sent == nil {
		t.Fatal("nothing was sent")
	}
	code, err := base64.StdEncoding.DecodeString(sent[1])
	must(t, err)
	g.until("the code to be printed", func() bool { return strings.Contains(g.raw(), string(code)+"\r\n") })

	g = launch(t, nil, program(t))
	g.expect(`Settings`)
	g.send("\x1b[200~", string(code), "\x1b[201~")
	g.expect(`Beat a friend`)
}
