package sshd

import (
	"context"
	"errors"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/app"
	"puyo64/frontends/term/internal/loop"
)

// starvedListener has no descriptors for its first connections.
type starvedListener struct {
	net.Listener
	failures int
}

func (l *starvedListener) Accept() (net.Conn, error) {
	if l.failures > 0 {
		l.failures--
		return nil, syscall.EMFILE
	}
	return l.Listener.Accept()
}

func TestTheServerOutlivesALackOfDescriptors(t *testing.T) {
	s, err := New(testConfig(t, t.TempDir()))
	must(t, err)
	serveOn(t, s, &starvedListener{Listener: listen(t), failures: 2}).join(asGuest).Expect(`Classic`)
}

func TestOneAddressCannotTakeEverySeat(t *testing.T) {
	var address atomic.Value
	address.Store("school")
	config := testConfig(t, t.TempDir())
	config.MaxPerAddress = 1
	config.AddressOf = func(net.Addr) string { return address.Load().(string) }
	server, err := New(config)
	must(t, err)
	s := serveOn(t, server, listen(t))
	first := s.join(asGuest)
	first.Expect(`Classic`)
	s.join(asGuest).Expect(`from your address`)
	address.Store("home")
	s.join(asGuest).Expect(`Classic`)
	first.leave(t)
	address.Store("school")
	s.join(asGuest).Expect(`Classic`)
}

func TestAVisitEndsWhenItsFilesOutgrowTheirRoom(t *testing.T) {
	limits := usualLimits
	limits.playerBytes = 1
	limits.measureEvery = 10 * time.Millisecond
	p := serve(t, t.TempDir(), limits).join(ssh.PublicKeys(newKey(t)))
	p.Expect(`Classic`)
	p.send(enter)
	p.Until("the end of the visit", func() bool {
		p.send(" ")
		return strings.Contains(p.Screen.Output(), "so the game has ended")
	})
}

// stoppableClient answers keepalives unless it is stopped.
type stoppableClient struct {
	ssh.Conn
	mutex   sync.Mutex
	stopped chan struct{} // closed when it goes on
}

func (c *stoppableClient) stop() (resume func()) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	stopped := make(chan struct{})
	c.stopped = stopped
	return func() { close(stopped) }
}

func (c *stoppableClient) SendRequest(name string, wantReply bool, _ []byte) (bool, []byte, error) {
	if name != "keepalive@openssh.com" || !wantReply {
		return false, nil, errors.New("that is no keepalive")
	}
	c.mutex.Lock()
	stopped := c.stopped
	c.mutex.Unlock()
	if stopped != nil {
		<-stopped
	}
	return false, nil, nil
}

// quietTerminal has no input.
type quietTerminal struct{ loop.Terminal }

func (quietTerminal) Wake() {}

func (quietTerminal) Wait(timeout time.Duration) loop.Input {
	time.Sleep(timeout)
	return loop.Input{}
}

func TestTheGameStandsStillWhileItsClientAnswersNoKeepalive(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, end := context.WithCancel(t.Context())
		client := &stoppableClient{}
		terminal := attend(ctx, quietTerminal{}, client, usualLimits)
		var frames, resumes atomic.Int32
		go func() {
			for in := (loop.Input{}); !in.Ended; in = terminal.Wait(app.Tick) {
				frames.Add(1)
				if in.Resumed {
					resumes.Add(1)
				}
			}
		}()
		runs := func() bool {
			before := frames.Load()
			time.Sleep(10 * time.Second)
			return frames.Load() > before
		}

		if !runs() || resumes.Load() != 0 {
			t.Error("a client that answers is held up")
		}
		resume := client.stop()
		time.Sleep(3 * time.Second)
		if runs() {
			t.Error("the game runs on without its client")
		}
		resume()
		if !runs() || resumes.Load() != 1 {
			t.Errorf("the game does not go on, or was resumed %d times", resumes.Load())
		}

		resume = client.stop()
		time.Sleep(3 * time.Second)
		end() // the test fails unless this ends the wait
		synctest.Wait()
		resume()
		time.Sleep(time.Second)
	})
}
