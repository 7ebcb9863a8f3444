package app

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"time"

	"puyo64/engine"
	"puyo64/internal/online/network"
	"puyo64/internal/program"
	"puyo64/textfile"
)

// goodbyeTime is the longest that an exit waits for a server to hear that the player leaves their room.
const goodbyeTime = 300 * time.Millisecond

// Main is a whole program: it reads the command line, runs the frontend on the modes, saves,
// and exits with the proper status.
func Main(frontend Frontend, modes ...engine.Mode) {
	err := run(frontend, modes, os.Args[1:], os.Stdout)
	stderr := cmp.Or[io.Writer](frontend.Stderr, os.Stderr)
	os.Exit(program.Exit(frontend.Program, err, stderr))
}

func run(frontend Frontend, modes []engine.Mode, args []string, stdout io.Writer) error {
	config := Config{Frontend: frontend, Modes: modes, Home: os.Getenv("PUYO64_HOME")}
	err := config.parse(args, stdout)
	if err != nil {
		return err
	}
	a, err := New(config)
	if err != nil {
		return err
	}
	defer a.Close() // also on a panic
	err = frontend.Run(a)
	if err != nil {
		return err
	}
	for _, line := range a.PartingLines() { // here they can be copied, once the screen is the shell's again
		fmt.Fprintln(stdout, textfile.Printable(line))
	}
	a.Close()
	network.Wait(goodbyeTime)
	if a.unsaved != nil {
		return fmt.Errorf("progress could not be saved: %w", a.unsaved)
	}
	return nil
}
