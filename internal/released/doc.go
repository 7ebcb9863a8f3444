// Package released tests that a player's folder from the first release, commit 2e1ef54, opens whole.
//
// That commit's own app wrote testdata/v1, by keys: a finished and a saved game of every mode, one game under a rules
// file, one with a hint, and a change to every setting. The folder never changes.
package released
