// Command puyo64 runs scenarios, bots, solvers and replays, with no window or terminal.
package main

import (
	"os"

	"puyo64/internal/cli"
)

func main() {
	os.Exit(cli.Main(os.Args[1:], cli.Streams{In: os.Stdin, Out: os.Stdout, Err: os.Stderr}))
}
