package sshd

import (
	"context"
	"crypto/ed25519"
	"io"
	"log/slog"
	"net"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/app"
	"puyo64/engine"
	"puyo64/frontends/term/internal/termtest"
	"puyo64/variants/classic"
)

const enter, ctrlC = "\r", "\x03"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// fragile is Classic, with a system that panics at a flip.
func fragile() engine.Mode {
	mode := classic.Mode()
	mode.Demo = nil // which would flip by itself
	mode.Schedule = mode.Schedule.InsertAfter("Input", engine.System{Name: "Fault", Run: func(w *engine.World) {
		if w.Action() == engine.Flip {
			panic("a fault in a system")
		}
	}})
	return mode
}

type testServer struct {
	*Server
	t       *testing.T
	address string
	stop    func()
}

func testConfig(t *testing.T, folder string) Config {
	return Config{
		Folder:        folder,
		MaxPlayers:    2,
		MaxPerAddress: 2,
		AddressOf:     func(net.Addr) string { return "home" },
		Log:           slog.New(slog.NewTextHandler(t.Output(), nil)),
		App:           func(net.Conn) app.Config { return app.Config{Modes: []engine.Mode{fragile()}} },
	}
}

func serve(t *testing.T, folder string, limits limits) *testServer {
	s, err := New(testConfig(t, folder))
	must(t, err)
	s.limits = limits
	return serveOn(t, s, listen(t))
}

func listen(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	return listener
}

func serveOn(t *testing.T, s *Server, listener net.Listener) *testServer {
	ctx, cancel := context.WithCancel(t.Context())
	var serving sync.WaitGroup
	serving.Go(func() { s.Serve(ctx, listener) })
	stop := func() {
		cancel()
		serving.Wait()
	}
	t.Cleanup(stop)
	return &testServer{Server: s, t: t, address: listener.Addr().String(), stop: stop}
}

func newKey(t *testing.T) ssh.Signer {
	_, private, err := ed25519.GenerateKey(nil)
	must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	must(t, err)
	return key
}

var asGuest = ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) { return nil, nil })

func (s *testServer) dial(auth ...ssh.AuthMethod) *ssh.Client {
	config := &ssh.ClientConfig{Auth: auth, HostKeyCallback: ssh.FixedHostKey(s.hostKey.PublicKey())}
	client, err := ssh.Dial("tcp", s.address, config)
	must(s.t, err)
	s.t.Cleanup(func() { client.Close() })
	return client
}

type player struct {
	*termtest.Screen
	*ssh.Session
	keyboard io.Writer
}

func (s *testServer) join(auth ...ssh.AuthMethod) *player {
	session, err := s.dial(auth...).NewSession()
	must(s.t, err)
	p := &player{Screen: termtest.NewScreen(s.t), Session: session}
	session.Stdout = p.Screen
	p.keyboard, err = session.StdinPipe()
	must(s.t, err)
	must(s.t, session.RequestPty("xterm-256color", 24, 80, nil))
	must(s.t, session.Shell())
	return p
}

func (p *player) send(keys string) { _, _ = io.WriteString(p.keyboard, keys) }

// dropOnePair starts Classic from the menu.
func (p *player) dropOnePair() {
	p.Expect(`► Classic`)
	p.send(enter)
	p.Expect(`Score +0`)
	p.send(" ")
	p.Expect(`Best +5\b`)
}

func (p *player) leave(t *testing.T) {
	p.send(ctrlC)
	must(t, p.Wait())
}

func TestAGameIsKeptByItsPlayersKeyAcrossARestart(t *testing.T) {
	folder := t.TempDir()
	key := ssh.PublicKeys(newKey(t))
	first := serve(t, folder, usualLimits)
	p := first.join(key)
	p.dropOnePair()
	first.stop()
	p.Expect(`The server is stopping`)

	second := serve(t, folder, usualLimits)
	second.join(key).Expect(`► Continue`)
	second.join(ssh.PublicKeys(newKey(t))).Expect(`► Classic`)
	if first.Fingerprint() != second.Fingerprint() {
		t.Error("the host key has changed")
	}
}

func TestAGuestLeavesNoFiles(t *testing.T) {
	folder := t.TempDir()
	p := serve(t, folder, usualLimits).join(asGuest)
	p.Expect(`only for this visit`)
	p.dropOnePair()
	p.leave(t)
	if exists(filepath.Join(folder, "players")) {
		t.Error("there is a folder of players")
	}
}

func TestThereIsOnlyTheGame(t *testing.T) {
	s := serve(t, t.TempDir(), usualLimits)
	client := s.dial(asGuest)
	session, err := client.NewSession()
	must(t, err)
	_, dialErr := client.Dial("tcp", s.address)
	_, listenErr := client.Listen("tcp", "127.0.0.1:0")
	_, secondErr := client.NewSession()
	for name, err := range map[string]error{
		"a command":         session.Start("true"),
		"files":             session.RequestSubsystem("sftp"),
		"another variable":  session.Setenv("PUYO64_HOME", t.TempDir()),
		"local forwarding":  dialErr,
		"remote forwarding": listenErr,
		"a second session":  secondErr,
	} {
		if err == nil {
			t.Errorf("%s: granted", name)
		}
	}
	var said strings.Builder
	session.Stdout = &said
	must(t, session.Shell())
	err = session.Wait()
	if err == nil || !strings.Contains(said.String(), "needs a terminal") {
		t.Errorf("with no terminal: %v, %q", err, said.String())
	}
}

func TestNoMenuReachesTheServersFiles(t *testing.T) {
	p := serve(t, t.TempDir(), usualLimits).join(ssh.PublicKeys(newKey(t)))
	p.Expect(`► Classic`)
	p.send("\x1b[D" + enter) // round to the last item
	p.Expect(`Theme`)
	p.send("\x1b[A") // to the last item, where a local game has Import
	p.Expect(`(?s)Keys ─.*► `)
	if strings.Contains(p.Text(), "Import") || strings.Contains(p.Text(), "Export") {
		t.Errorf("files are on offer:\n%s", p.Text())
	}
}

func TestAPanicEndsOneVisitOnly(t *testing.T) {
	s := serve(t, t.TempDir(), usualLimits)
	unlucky := s.join(asGuest)
	other := s.join(asGuest)
	unlucky.Expect(`► Classic`)
	unlucky.send(enter)
	unlucky.Expect(`Score`)
	unlucky.send("\x1b[A")
	unlucky.Expect(`met a fault`)
	if unlucky.Wait() == nil || !strings.Contains(unlucky.Screen.Output(), "\x1b[?1049l") {
		t.Error("it claims success, or has not restored the terminal")
	}
	other.dropOnePair()
}

func TestAFullServerSaysSoUntilSomeoneLeaves(t *testing.T) {
	s := serve(t, t.TempDir(), usualLimits)
	first := s.join(asGuest)
	first.Expect(`Classic`)
	s.join(asGuest).Expect(`Classic`)
	s.join(asGuest).Expect(`The server is full`)
	first.leave(t)
	s.join(asGuest).Expect(`Classic`)
}

func TestAnIdlePlayerIsSentAway(t *testing.T) {
	limits := usualLimits
	limits.idle = 100 * time.Millisecond
	limits.farewell = time.Minute
	p := serve(t, t.TempDir(), limits).join(asGuest)
	p.Expect(`pressed no key`)
	p.Close()
}

func TestAClientThatNeverLogsInIsDropped(t *testing.T) {
	limits := usualLimits
	limits.login = time.Millisecond
	limits.farewell = time.Millisecond
	conn, err := net.Dial("tcp", serve(t, t.TempDir(), limits).address)
	must(t, err)
	defer conn.Close()
	must(t, conn.SetDeadline(time.Now().Add(30*time.Second)))
	_, err = io.ReadAll(conn)
	must(t, err)
}

func TestAPlayerWhoReadsNothingHoldsUpNobody(t *testing.T) {
	s := serve(t, t.TempDir(), usualLimits)
	session, err := s.dial(asGuest).NewSession()
	must(t, err)
	keyboard, err := session.StdinPipe()
	must(t, err)
	_, err = session.StdoutPipe()
	must(t, err)
	must(t, session.RequestPty("xterm", 1<<30, 1<<30, nil))
	must(t, session.Shell())
	_, err = io.WriteString(keyboard, strings.Repeat("\x0c", 64<<10)) // each asks for the whole screen again
	must(t, err)
	s.join(asGuest).dropOnePair()
	s.stop()
}

func TestAFloodOfInputWaits(t *testing.T) {
	limits := usualLimits
	limits.inputPerSecond = 1
	limits.inputBurst = 256
	s := serve(t, t.TempDir(), limits)
	flooder := s.join(asGuest)
	flooder.Expect(`► Classic`)
	flooder.send(strings.Repeat("\x00", 1024) + enter)
	s.join(asGuest).dropOnePair()
	flooder.Expect(`► Classic`)
}

func TestPlayersWithNoRoomForFilesAreGuests(t *testing.T) {
	limits := usualLimits
	limits.keptPlayers = 1
	limits.playerBytes = 1
	s := serve(t, t.TempDir(), limits)
	key := ssh.PublicKeys(newKey(t))
	p := s.join(key)
	p.dropOnePair()
	p.leave(t)
	s.join(key).Expect(`Your files fill their room`)
	s.join(ssh.PublicKeys(newKey(t))).Expect(`no room for more players`)
}

func TestTheGameFollowsTheWindow(t *testing.T) {
	p := serve(t, t.TempDir(), usualLimits).join(asGuest)
	p.Expect(`Classic`)
	must(t, p.WindowChange(8, 25))
	p.Expect(`too small`)
}
