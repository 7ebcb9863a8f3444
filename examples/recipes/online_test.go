package recipes

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/server"
	"puyo64/systems"
	"puyo64/tool"
)

const roleVariable = "RECIPES_TEST_ROLE"

// TestMain lets the test's own program stand in for this module's server and its tool.
func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case "server":
		server.Main(Modes()...)
	case "tool":
		tool.Main(Modes()...)
	case "witness":
		tool.Main(Modes()[1].With(witness()))
	default:
		m.Run()
	}
}

// witness changes nothing, and prints when a coin is on the board and when a bomb goes off.
func witness() engine.Plugin {
	report := func(w *engine.World) {
		if w.Happened(engine.Dealt) && w.First(coin) != nil {
			fmt.Println("a coin")
		}
		for _, event := range w.Events() {
			if event.Source == "bomb" {
				fmt.Println("a bomb")
			}
		}
	}
	last := engine.System{When: systems.LastOfAll, Run: report}
	return engine.Plugin{ID: "witness", Name: "Witness", Changes: engine.ScoreOnly, Systems: []engine.System{last}}
}

func command(ctx context.Context, role string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, os.Args[0], args...)
	cmd.Env = append(os.Environ(), roleVariable+"="+role)
	return cmd
}

// serve starts a server on a free port of this machine, until the test ends, and returns its address.
func serve(ctx context.Context, t *testing.T) string {
	host := command(ctx, "server", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--web", t.TempDir())
	out, err := host.StdoutPipe()
	if err == nil {
		err = host.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = host.Wait() }) // The end of the context has killed it.
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(strings.TrimPrefix(line, "Play at "))
}

func TestTwoPlayersHaveCoinsAndBombsOnline(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 5*time.Minute)
	defer cancel()
	room := serve(ctx, t) + "r/MINE"
	folder := t.TempDir()
	failures := make(chan error)
	for range 2 {
		go func() {
			out, err := command(ctx, "tool", "play", room, "--bot", "random", "--with", "floor", "--replays", folder).CombinedOutput()
			if err != nil {
				err = fmt.Errorf("%w: %s", err, out)
			}
			failures <- err
		}()
	}
	for range 2 {
		err := <-failures
		if err != nil {
			t.Error(err)
		}
	}
	replays, _ := filepath.Glob(filepath.Join(folder, "*.json"))
	out, err := command(ctx, "witness", append([]string{"verify"}, replays...)...).CombinedOutput()
	said := string(out)
	if err != nil || strings.Count(said, "rush with floor") != 2 || !strings.Contains(said, "a coin") || !strings.Contains(said, "a bomb") {
		t.Errorf("%v: %s", err, said)
	}
}
