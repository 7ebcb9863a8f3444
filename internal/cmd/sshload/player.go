//go:build linux

package main

import (
	"context"
	"crypto/ed25519"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/internal/loadtest"
)

const pace = time.Second / 4

// script returns what a player types at each step.
type script func(step int) string

// classicKeys drop pairs on both sides of the well. Nearly each one changes the picture.
var classicKeys = []string{
	"\r", "1", "\x1b[A", "\x1b[C", "\x1b[D", "\x1b[A", " ", "4", "\x1b[A", "\x1b[D", "\x1b[C", "\x1b[A", " ",
}

func playClassic(step int) string { return classicKeys[step%len(classicKeys)] }

func askInClassic(step int) string {
	if step%2 == 1 {
		return "h"
	}
	return playClassic(step / 2)
}

// askInPuzzles pastes a new puzzle every ten seconds, and holds the hint key. Its sums are all even and its target is
// odd, so each hint tries every line of seven pairs.
func askInPuzzles(step int) string {
	if step%40 > 0 {
		return "h"
	}
	pairs := ""
	for range 8 {
		pairs += fmt.Sprintf(" %d+", 2+2*rand.IntN(4))
	}
	return "\x1b[200~name: Hard\ngoal: make 63\npairs:" + pairs + "\n\x1b[201~"
}

// hintWords are words of the hints that the scripts get.
var hintWords = regexp.MustCompile(`marked|further`)

// screen notes when the server sends anything, and counts the hints in it.
type screen struct {
	sentAt chan time.Time
	hints  atomic.Int64
}

func (s *screen) Write(data []byte) (int, error) {
	select {
	case s.sentAt <- time.Now():
	default: // an earlier time is still waiting
	}
	if hintWords.Match(data) {
		s.hints.Add(1)
	}
	return len(data), nil
}

// outcome is what a player has seen.
type outcome struct {
	delays loadtest.Delays // from each key to the next output, for those that had any before the next key
	hints  int64
}

func play(ctx context.Context, address string, keys script) (seen outcome, err error) {
	client, err := dial(address)
	if err != nil {
		return seen, err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return seen, err
	}
	output := &screen{sentAt: make(chan time.Time, 1)}
	session.Stdout = output
	keyboard, err := session.StdinPipe()
	err = errors.Join(err, session.RequestPty("xterm-256color", 24, 80, nil), session.Shell())
	if err != nil {
		return seen, err
	}
	for i := 0; err == nil && ctx.Err() == nil; i++ {
		output.takeTime()
		pressed := time.Now()
		_, err = io.WriteString(keyboard, keys(i))
		time.Sleep(pace)
		answered := output.takeTime()
		if answered.After(pressed) {
			seen.delays = append(seen.delays, answered.Sub(pressed))
		}
	}
	seen.hints = output.hints.Load()
	return seen, err
}

// takeTime returns when output first came since the last call, or the zero time.
func (s *screen) takeTime() time.Time {
	select {
	case at := <-s.sentAt:
		return at
	default:
		return time.Time{}
	}
}

// dial connects with a new key, so that the server keeps files for the player.
func dial(address string) (*ssh.Client, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	key, err := ssh.NewSignerFromKey(private)
	if err != nil {
		return nil, err
	}
	return ssh.Dial("tcp", address, &ssh.ClientConfig{
		Auth:            []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // the server is our own child, on loopback
		Timeout:         10 * time.Second,
	})
}
