package sshd

import (
	"context"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/frontends/term/internal/loop"
)

// attended is a terminal whose game runs only while its client answers keepalives.
//
// The game runs on the server, so it would play on when its player's client had stopped or lost the network. Held
// still, it is just like a game that was stopped on the player's own machine: its clock stands, and its room waits.
type attended struct {
	loop.Terminal

	ended <-chan struct{}
	// answer is nil unless a keepalive is overdue. It is closed when that keepalive is answered.
	answer atomic.Pointer[chan struct{}]
}

// attend sends keepalives until the context or the connection ends.
func attend(ctx context.Context, terminal loop.Terminal, client ssh.Conn, limits limits) *attended {
	a := &attended{Terminal: terminal, ended: ctx.Done()}
	go func() {
		for ctx.Err() == nil && a.ask(client, limits.answer) == nil {
			time.Sleep(limits.keepalive)
		}
	}()
	return a
}

// ask sends one keepalive, and waits for the answer. Every client refuses the request, and that is answer enough.
func (a *attended) ask(client ssh.Conn, patience time.Duration) error {
	answer := make(chan struct{})
	defer close(answer)
	overdue := time.AfterFunc(patience, func() {
		a.answer.Store(&answer)
		a.Wake()
	})
	defer overdue.Stop()
	_, _, err := client.SendRequest("keepalive@openssh.com", true, nil)
	return err
}

// Wait does not return while a keepalive is overdue, whatever the timeout.
func (a *attended) Wait(timeout time.Duration) loop.Input {
	answer := a.answer.Swap(nil)
	if answer == nil {
		return a.Terminal.Wait(timeout)
	}
	select {
	case <-*answer:
		return loop.Input{Resumed: true}
	case <-a.ended:
		return loop.Input{Ended: true}
	}
}
