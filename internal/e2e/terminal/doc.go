// Package terminal holds the tests that play the real terminal program, on a pseudo-terminal
// and through a screen emulator.
package terminal
