// Package network is the real [online.Network]: Go's own on a desktop, and the browser's in a page,
// where net/http would add megabytes to the download.
package network

// Real reaches any server.
type Real struct{}
