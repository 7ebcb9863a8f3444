//go:build e2e && linux

package terminal

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"puyo64/internal/e2e/need"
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
	sendScore(t, first.url, "Ann")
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
	if names := namesOnBoard(t, second.url); len(names) != 1 || names[0] != "Ann" {
		t.Errorf("the board has %q", names)
	}
}
