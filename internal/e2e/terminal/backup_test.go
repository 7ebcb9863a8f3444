//go:build e2e && linux

package terminal

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"puyo64/engine"
	"puyo64/engine/enginetest"
	"puyo64/internal/e2e/need"
	"puyo64/internal/online"
	"puyo64/internal/online/network"
	"puyo64/internal/replay"
	"puyo64/variants/daily"
)

// followManual runs the block of commands in the server's manual that begins with a comment, in a made-up root folder.
func followManual(t *testing.T, comment, root string) {
	manual, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", "server.md"))
	must(t, err)
	block := regexp.MustCompile("(?s)```sh\n(# " + comment + ".*?)```").FindStringSubmatch(string(manual))
	if block == nil {
		t.Fatalf("the manual has no commands under %q", comment)
	}
	script := strings.NewReplacer("/var/lib/", root+"/var/lib/", "/backup/", root+"/backup/").Replace(block[1])
	said, err := exec.Command("sh", "-ec", script).CombinedOutput()
	if err != nil {
		t.Fatalf("%s: %v\n%s", script, err, said)
	}
}

// stateFolder makes the data folder as systemd does for a DynamicUser: a link to a private one.
func stateFolder(t *testing.T, root string) string {
	must(t, os.MkdirAll(filepath.Join(root, "var/lib/private/puyo64"), 0o700))
	link := filepath.Join(root, "var/lib/puyo64")
	must(t, os.Symlink("private/puyo64", link))
	return link
}

func TestTheManualsBackupOfARunningServerIsRestoredOnAnotherMachine(t *testing.T) {
	t.Parallel()
	need.Program(t, "sqlite3")
	root := t.TempDir()
	first := startServer(t, stateFolder(t, root), newKeys(t))
	date := sendScore(t, first)
	g := first.ssh()
	g.choose(`Classic`)
	g.expect(`Score +0`)
	g.send(space)
	g.expect(`Best +5\b`)
	g.send(ctrlC)
	g.expectExit(0)
	followManual(t, "Back up", root)
	followManual(t, "Back up", root) // a second takes the place of the first
	first.signal(syscall.SIGKILL)

	must(t, os.RemoveAll(filepath.Join(root, "var")))
	data := stateFolder(t, root)
	followManual(t, "Restore", root)
	second := startServer(t, data, first.keys)
	second.ssh().expect(`Continue`) // and the client would refuse another host key
	kept, err := boardOf(second).Get(t.Context(), date)
	if err != nil || len(kept.Entries) != 1 {
		t.Errorf("the board is %+v, %v", kept, err)
	}
}

func boardOf(s *sshServer) online.DailyBoard {
	return online.DailyBoard{Network: network.Real{}, Server: strings.TrimSuffix(s.url, "/")}
}

// sendScore puts a game on today's board, and returns the date.
func sendScore(t *testing.T, s *sshServer) (date string) {
	seed, _ := strconv.ParseUint(time.Now().UTC().Format("20060102"), 10, 64)
	session := enginetest.Start(t, daily.Mode(), engine.Setup{Seed: seed})
	for !session.Status().Over() {
		session.Step(engine.Drop)
	}
	try := replay.Of(session, replay.Label{ID: "try", Mode: "daily"})
	_, err := boardOf(s).Send(t.Context(), try, "Ann", "a secret that is long enough")
	must(t, err)
	return online.DateOfSeed(seed)
}
