//go:build linux

package terminal

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"puyo64/e2e/internal/need"
)

// sshServer is the real server, on loopback, with a client's files beside it.
type sshServer struct {
	*game
	url, port  string
	data, keys string
}

func startServer(t *testing.T, data, keys string) *sshServer {
	s := &sshServer{data: data, keys: keys}
	s.game = launch(t, nil, server, "--listen", "127.0.0.1:0", "--ssh", "127.0.0.1:0", "--data", data, "--web", keys)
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
