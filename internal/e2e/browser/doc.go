// Package browser tests what cmd/web builds and serves, in a headless Chromium.
package browser
