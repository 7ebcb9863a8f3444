//go:build linux

// Command sshload measures what players over SSH cost a server. It starts the server program that
// it is given on loopback, has each player press four keys a second in Classic, and stops it again.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync"
	"syscall"
	"time"

	"puyo64/internal/program"
)

func main() { os.Exit(program.Exit("sshload", run(os.Args[1:], os.Stdout), os.Stderr)) }

func run(args []string, stdout io.Writer) error {
	flags := program.NewFlags()
	players := flags.Int("players", 100, "connect `N` players")
	duration := flags.Duration("for", 30*time.Second, "play for this `TIME`")
	err := program.Parse(flags, args, "Usage: sshload [FLAGS] SERVER_PROGRAM", stdout)
	if err != nil {
		return err
	}
	if flags.NArg() != 1 || *players < 1 {
		return program.Usagef("give a server program, and one player or more")
	}
	data, err := os.MkdirTemp("", "sshload")
	if err != nil {
		return err
	}
	defer os.RemoveAll(data)
	server := exec.Command(flags.Arg(0), "--listen=127.0.0.1:0", "--ssh=127.0.0.1:0", "--data", data, "--web", data)
	server.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGTERM}
	address, err := start(server)
	if err != nil {
		return err
	}
	began := time.Now()
	delays, playErr := playAll(address, *players, *duration)
	elapsed := time.Since(began)
	err = errors.Join(playErr, server.Process.Signal(syscall.SIGTERM), server.Wait())
	if err != nil {
		return err
	}
	return report(stdout, server.ProcessState, elapsed, delays)
}

// start returns the address for SSH that the server prints.
func start(server *exec.Cmd) (string, error) {
	out, err := server.StdoutPipe()
	if err != nil {
		return "", err
	}
	err = server.Start()
	if err != nil {
		return "", err
	}
	lines := bufio.NewScanner(out)
	for lines.Scan() {
		port := regexp.MustCompile(`ssh -p (\d+)`).FindStringSubmatch(lines.Text())
		if port != nil {
			return "127.0.0.1:" + port[1], nil
		}
	}
	return "", errors.Join(errors.New("the server printed no address for SSH"), server.Wait())
}

func playAll(address string, players int, duration time.Duration) ([]time.Duration, error) {
	delays := make([][]time.Duration, players)
	errs := make([]error, players)
	var all sync.WaitGroup
	for i := range players {
		all.Go(func() { delays[i], errs[i] = play(address, duration) })
		time.Sleep(pace / time.Duration(players)) // so that they do not press in step
	}
	all.Wait()
	return slices.Concat(delays...), errors.Join(errs...)
}

func report(stdout io.Writer, server *os.ProcessState, elapsed time.Duration, delays []time.Duration) error {
	if len(delays) == 0 {
		return errors.New("no key was answered")
	}
	slices.Sort(delays)
	percentile := func(n int) time.Duration { return delays[len(delays)*n/100].Round(10 * time.Microsecond) }
	_, err := fmt.Fprintf(stdout, "server: %.1f%% of a core, %d MiB at most\n%d keys: median %v, 99%% within %v\n",
		100*(server.UserTime()+server.SystemTime()).Seconds()/elapsed.Seconds(),
		server.SysUsage().(*syscall.Rusage).Maxrss>>10,
		len(delays), percentile(50), percentile(99))
	return err
}
