// Package window tests the real cmd/gui with real keys, each test on an X server of its own.
// It needs Linux, Xvfb and xdotool.
package window
