//go:build linux

// Command sshload measures what players over SSH cost a server, and the matches on it. It starts the server program
// that it is given on loopback, has each player press four keys a second, and stops it again.
package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"sync"
	"syscall"
	"time"

	"puyo64/internal/loadtest"
	"puyo64/internal/program"
)

func main() { os.Exit(program.Exit("sshload", run(os.Args[1:], os.Stdout), os.Stderr)) }

func run(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	players := flags.Int("players", 100, "connect `N` players")
	hints := flags.Bool("hints", false, "have them ask for hints: half in Classic, and half in hard puzzles")
	matches := flags.Int("matches", 0, "meanwhile play `N` matches over WebSockets")
	duration := flags.Duration("for", 30*time.Second, "play for this `TIME`")
	err := program.Parse(flags, args, "Usage: sshload [FLAGS] SERVER_PROGRAM", stdout)
	if err != nil {
		return err
	}
	if flags.NArg() != 1 || *players < 1 || *matches < 0 {
		return program.Usagef("give a server program, 1 or more --players, and 0 or more --matches")
	}
	data, err := os.MkdirTemp("", "sshload")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	server := exec.Command(flags.Arg(0), "--listen=127.0.0.1:0", "--ssh=127.0.0.1:0", "--data", data, "--web", data,
		"--max-ssh-players", strconv.Itoa(*players), "--max-per-address", strconv.Itoa(*players+2**matches))
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	url, address, err := start(server)
	if err != nil {
		return err
	}
	began := time.Now()
	var presses loadtest.Delays
	var matchErr error
	var playing sync.WaitGroup
	playing.Go(func() { presses, matchErr = loadtest.PlayMatches(url, *matches, *duration) })
	seen, playErr := playAll(address, *players, *hints, playing.Wait)
	elapsed := time.Since(began)
	err = errors.Join(matchErr, playErr, server.Process.Signal(syscall.SIGTERM), server.Wait())
	if err != nil {
		return err
	}
	state := server.ProcessState
	return program.Printf(stdout,
		"server: %.2f cores, %d MiB at most\npresses in matches: %v\nkeys over SSH: %v\nhints drawn: %d\n",
		(state.UserTime()+state.SystemTime()).Seconds()/elapsed.Seconds(), state.SysUsage().(*syscall.Rusage).Maxrss>>10,
		presses, seen.delays, seen.hints)
}

var addresses = regexp.MustCompile(`(?s)(http://\S+)/.*ssh -p (\d+)`)

// start returns the addresses that the server prints, for the web and for SSH.
func start(server *exec.Cmd) (url, address string, err error) {
	out, err := server.StdoutPipe()
	if err != nil {
		return "", "", err
	}
	err = server.Start()
	if err != nil {
		return "", "", err
	}
	said := ""
	for lines := bufio.NewScanner(out); lines.Scan(); {
		said += lines.Text() + "\n"
		found := addresses.FindStringSubmatch(said)
		if found != nil {
			return found[1], "127.0.0.1:" + found[2], nil
		}
	}
	return "", "", errors.Join(errors.New("the server printed no address for SSH"), server.Wait())
}

// rampTime is the time over which the players log in. It is no multiple of their pace, so they do not press in step.
const rampTime = 4100 * time.Millisecond

// playAll has the players play until wait returns.
func playAll(address string, players int, hints bool, wait func()) (all outcome, _ error) {
	ctx, stop := context.WithCancel(context.Background())
	outcomes := make([]outcome, players)
	errs := make([]error, players)
	var playing sync.WaitGroup
	for i := range players {
		keys := playClassic
		if hints {
			keys = []script{askInClassic, askInPuzzles}[i%2]
		}
		playing.Go(func() { outcomes[i], errs[i] = play(ctx, address, keys) })
		time.Sleep(rampTime / time.Duration(players))
	}
	wait()
	stop()
	playing.Wait()
	for _, o := range outcomes {
		all.delays = append(all.delays, o.delays...)
		all.hints += o.hints
	}
	return all, errors.Join(errs...)
}
