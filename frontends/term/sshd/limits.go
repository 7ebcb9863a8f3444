package sshd

import "time"

// limits are fields, and not constants, so that tests can reach them quickly.
type limits struct {
	login    time.Duration // from connecting until the game starts
	idle     time.Duration // with no key
	farewell time.Duration // for a client to take the last words

	keepalive time.Duration // from one to the next
	answer    time.Duration // to a keepalive; past that the game stands still

	inputPerSecond int // bytes; faster input waits
	inputBurst     int

	keptPlayers  int           // keys that have files; others play as guests
	playerBytes  int64         // of one key's files; past that its owner plays as a guest
	measureEvery time.Duration // how often they are measured during a visit
}

var usualLimits = limits{
	login:    2 * time.Minute, // a person may be reading the host key, or typing a passphrase
	idle:     30 * time.Minute,
	farewell: time.Second,

	keepalive: time.Second / 2,
	answer:    2 * time.Second,

	inputPerSecond: 2 << 10,
	inputBurst:     64 << 10,

	keptPlayers:  10_000,
	playerBytes:  64 << 20,
	measureEvery: 30 * time.Second,
}
