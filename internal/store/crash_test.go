//go:build !js

package store

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"strconv"
	"testing"
	"time"

	"puyo64/engine"
)

// TestMain makes the test binary a copy of the game, when a test starts it as one.
func TestMain(m *testing.M) {
	home := os.Getenv("STORE_TEST_HOME")
	if home != "" {
		first, _ := strconv.Atoi(os.Args[1])
		count, _ := strconv.Atoi(os.Args[2])
		finishGames(home, first, count)
		return
	}
	os.Exit(m.Run())
}

// finishGames waits for its input to close, then plays games of rising scores, and prints
// each score once it is written.
func finishGames(home string, first, count int) {
	s := Open(home)
	fmt.Println("ready")
	_, _ = os.Stdin.Read(make([]byte, 1))
	for score := first; score < first+count; score++ {
		id := fmt.Sprint("g", score)
		s.Save(saveOf(id, score))
		s.ChangeSettings(func(s *Settings) { s.Volume = score % 100 })
		s.Finish(gameOf(id, score))
		if s.Flush() != nil {
			os.Exit(1)
		}
		fmt.Println(score)
	}
}

type gameCopy struct {
	*exec.Cmd
	begin  func() error
	output *bufio.Scanner
}

func startCopy(t *testing.T, home string, first, count int) gameCopy {
	t.Helper()
	cmd := exec.Command(os.Args[0], strconv.Itoa(first), strconv.Itoa(count))
	cmd.Env = append(os.Environ(), "STORE_TEST_HOME="+home)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	err := cmd.Start()
	if err != nil || inErr != nil || outErr != nil {
		t.Fatal(err, inErr, outErr)
	}
	c := gameCopy{cmd, in.Close, bufio.NewScanner(out)}
	c.output.Scan()
	return c
}

func TestAHundredKillsLoseNothing(t *testing.T) {
	home, random := t.TempDir(), engine.NewRand(1)
	var games, best int
	for kill := range 100 {
		c := startCopy(t, home, (kill+1)*1000, 1000)
		_ = c.begin()
		if kill%10 == 0 { // however slow the disk, some games are finished
			c.output.Scan()
			best, _ = strconv.Atoi(c.output.Text())
		}
		time.Sleep(time.Duration(random.Intn(8000)) * time.Microsecond)
		_ = c.Process.Kill()
		for c.output.Scan() {
			best, _ = strconv.Atoi(c.output.Text())
		}
		_ = c.Wait() // it reports the kill

		s := open(t, home)
		notices := noticesOf(s)
		if len(notices) > 0 || s.records.Games < games || s.records.Best[0].Score < best {
			t.Fatalf("kill %d: notices %q; %d games and best %d, after %d and %d",
				kill, notices, s.records.Games, s.records.Best[0].Score, games, best)
		}
		for _, e := range s.records.Best {
			_, err := s.Replay(e)
			if err != nil {
				t.Fatalf("kill %d: %v", kill, err)
			}
		}
		games = s.records.Games
	}
}

func TestEightCopiesFinishingAtOnceKeepEightRecords(t *testing.T) {
	home := t.TempDir()
	var copies []gameCopy
	for i := range 8 {
		copies = append(copies, startCopy(t, home, i+1, 1))
	}
	for _, c := range copies {
		_ = c.begin()
	}
	for _, c := range copies {
		c.output.Scan()
		if c.Wait() != nil {
			t.Error("a copy failed")
		}
	}
	records := open(t, home).Records()
	if len(records.Best) != 8 || records.Games != 8 {
		t.Errorf("%d games, best %v", records.Games, scores(records.Best))
	}
}
