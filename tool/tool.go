// Package tool gives a game the commands that need no window and no terminal: verify, simulate, link and the rest.
// A variant's whole tool is:
//
//	func main() { tool.Main(bomb.Mode()) }
package tool

import (
	"os"
	"path/filepath"
	"strings"

	"puyo64/engine"
	"puyo64/internal/cli"
)

// Main is a whole program: it runs the command that the command line names on the modes, and exits with its status.
func Main(modes ...engine.Mode) {
	env := cli.Env{
		Program: strings.TrimSuffix(filepath.Base(os.Args[0]), ".exe"),
		Modes:   modes,
		In:      os.Stdin,
		Out:     os.Stdout,
		Err:     os.Stderr,
	}
	os.Exit(cli.Main(os.Args[1:], env))
}
