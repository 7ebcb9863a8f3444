//go:build linux

package main

import (
	"crypto/ed25519"
	"errors"
	"io"
	"time"

	"golang.org/x/crypto/ssh"
)

const pace = time.Second / 4

// keys drop pairs on both sides of the well. Nearly each one changes the picture.
var keys = []string{"1", "\x1b[A", "\x1b[C", "\x1b[D", "\x1b[A", " ", "4", "\x1b[A", "\x1b[D", "\x1b[C", "\x1b[A", " "}

// screen notes when the server sends anything.
type screen chan time.Time

func (s screen) Write(data []byte) (int, error) {
	select {
	case s <- time.Now():
	default: // an earlier time is still waiting
	}
	return len(data), nil
}

// play returns the time from each key to the next output, for those that had any before the next key.
func play(address string, duration time.Duration) (delays []time.Duration, err error) {
	client, err := dial(address)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return nil, err
	}
	output := make(screen, 1)
	session.Stdout = output
	keyboard, err := session.StdinPipe()
	err = errors.Join(err, session.RequestPty("xterm-256color", 24, 80, nil), session.Shell())
	if err != nil {
		return nil, err
	}
	_, err = io.WriteString(keyboard, "\r")
	for i := 0; err == nil && i < int(duration/pace); i++ {
		output.takeTime()
		pressed := time.Now()
		_, err = io.WriteString(keyboard, keys[i%len(keys)])
		time.Sleep(pace)
		answered := output.takeTime()
		if answered.After(pressed) {
			delays = append(delays, answered.Sub(pressed))
		}
	}
	return delays, err
}

// takeTime returns when output first came since the last call, or the zero time.
func (s screen) takeTime() time.Time {
	select {
	case at := <-s:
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
