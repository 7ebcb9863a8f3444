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

	"puyo64/internal/e2e/built"
	"puyo64/internal/e2e/need"
)

// sshServer is the real server, on loopback, with a client's files beside it.
type sshServer struct {
	*game
	url, port  string
	data, keys string
}

func startServer(t *testing.T, data, keys string, flags ...string) *sshServer {
	s := &sshServer{data: data, keys: keys}
	flags = append(flags, "--listen", "127.0.0.1:0", "--ssh", "127.0.0.1:0", "--data", data, "--web", keys)
	s.game = launch(t, nil, server(t), flags...)
	addresses := regexp.MustCompile(`(?s)(http://\S+).*ssh -p (\d+) `)
	s.until("the addresses", func() bool { return addresses.MatchString(s.raw()) })
	printed := addresses.FindStringSubmatch(s.raw())
	s.url = printed[1]
	s.port = printed[2]
	return s
}

// newKeys returns a folder that holds a new key.
func newKeys(t *testing.T) string {
	folder := t.TempDir()
	keygen := need.Program(t, "ssh-keygen")
	must(t, exec.Command(keygen, "-q", "-t", "ed25519", "-N", "", "-f", filepath.Join(folder, "key")).Run())
	return folder
}

// ssh runs the system's client, with none of the files of whoever runs the test. It trusts
// the first host key that it meets, and refuses any other.
func (s *sshServer) ssh(args ...string) *game {
	options := []string{
		"-F", "none", "-p", s.port, "-i", filepath.Join(s.keys, "key"),
		"-o", "IdentitiesOnly=yes", "-o", "IdentityAgent=none", "-o", "SendEnv=LANG",
		"-o", "UserKnownHostsFile=" + filepath.Join(s.keys, "hosts"), "-o", "HostKeyAlias=game",
		"-o", "StrictHostKeyChecking=accept-new", "127.0.0.1",
	}
	return launch(s.t, nil, need.Program(s.t, "ssh"), append(options, args...)...)
}

func TestOverSSHAGameOutlastsTheServer(t *testing.T) {
	t.Parallel()
	first := startServer(t, t.TempDir(), newKeys(t))
	g := first.ssh()
	g.expect(`► Classic`)
	g.send(enter)
	g.expect(`Score +0`)
	g.send(space)
	g.expect(`Best +5\b`)
	first.signal(syscall.SIGTERM)
	g.expect(`The server is stopping`)
	g.expectExit(1)
	first.expectExit(0)

	g = startServer(t, first.data, first.keys).ssh()
	g.expect(`► Continue`)
	g.send(enter)
	g.expect(`Paused`, `Score +5\b`)
	g.resize(24, 8)
	g.expect(`too small`)
	g.send(ctrlC)
	g.expectExit(0)
}

func TestOverSSHAGuestNeedsNoKeyAndIsAskedNothing(t *testing.T) {
	t.Parallel()
	g := startServer(t, t.TempDir(), newKeys(t)).ssh("-o", "PubkeyAuthentication=no")
	g.expect(`► Classic`, `only for this visit`)
	g.send(esc)
	g.expectExit(0)
	g.until("the shell's screen", func() bool { return strings.Contains(g.raw(), "[?1049l") })
}

func TestOverSSHThereIsOnlyTheGame(t *testing.T) {
	t.Parallel()
	s := startServer(t, t.TempDir(), newKeys(t))
	s.ssh("true").expect(`exec request failed`)
	s.ssh("-s", "sftp").expect(`subsystem request failed`)
	s.ssh("-W", "127.0.0.1:"+s.port).expect(`only the game`)
	s.ssh("-T").expect(`needs a terminal`)
}

func TestOverSSHAPlayerMeetsTheWindowInARoom(t *testing.T) {
	gui := built.Program(t, "puyo64/cmd/gui")
	s := startServer(t, t.TempDir(), newKeys(t))
	g := s.ssh()
	g.expect(`► Classic`)
	g.choose(`Versus`)
	g.choose(`Online`)
	g.choose(`Your name`)
	g.expect(`│ › `)
	g.send("창고", enter)
	g.expect(`Your name +창고`)
	g.choose(`Make a room`)
	link := regexp.MustCompile(regexp.QuoteMeta(s.url) + `r/\w+`)
	g.expect(link.String())

	home := t.TempDir()
	window := launch(t, []string{"PUYO64_HOME=" + home, "DISPLAY=" + startDisplay(t)},
		gui, "--mute", "--join", link.FindString(g.text()), "--name", "Window")
	g.expect(`창고 \(you\)`, `Window`, `1:5\d`)
	g.loseMatch()
	g.expect(`Window won the match`)
	g.send(ctrlC)
	g.expectExit(0)
	theirs := filepath.Join(home, "replays")
	window.until("the window's replay", func() bool { return len(replaysIn(t, theirs)) == 1 })
	ours := filepath.Join(s.data, "ssh", "players", "*", "replays")
	expectSameMatches(t, 1, replaysIn(t, ours), replaysIn(t, theirs))
}

// startDisplay returns the name of a new X display.
func startDisplay(t *testing.T) string {
	x := launch(t, []string{"PATH=" + os.Getenv("PATH")}, need.Program(t, "Xvfb"),
		"-displayfd", "1", "-screen", "0", "480x360x24", "-nolisten", "tcp")
	t.Cleanup(func() {
		x.signal(syscall.SIGTERM) // on which it removes its socket
		<-x.exited
	})
	number := regexp.MustCompile(`(?m)^\d+$`)
	x.expect(number.String())
	return ":" + number.FindString(x.text())
}

func (g *game) choose(item string) {
	g.t.Helper()
	g.expect(item)
	g.tapUntil(down, `► `+item)
	g.send(enter)
}
