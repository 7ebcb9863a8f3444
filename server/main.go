// Package server is a whole game server: the web game, rooms for the modes that play online, and a
// board for the daily one. A variant's own server is:
//
//	func main() { server.Main(duel.Mode()) }
package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"puyo64/engine"
	rooms "puyo64/internal/hub"
	"puyo64/internal/online"
	"puyo64/internal/program"
)

const help = `Usage: puyo64-server [FLAGS]

Serves the web game, rooms for matches and the Daily board, on one port.
Only this machine can reach it, unless --listen says otherwise: try --listen :6464.`

// stopTimeout is how long the server waits, as it stops, for players to be told and scores to be kept.
const stopTimeout = 3 * time.Second

// gcPercent lets the heap grow by 15% between collections, where Go would let it double.
// Nearly all of it is worlds that live for a whole match, so collections are seconds apart.
const gcPercent = 15

// Main runs a server for the modes until it is interrupted, and exits with its status.
func Main(modes ...engine.Mode) {
	debug.SetGCPercent(gcPercent)
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:], modes, os.Stdout, os.Stderr)
	stop()
	os.Exit(program.Exit("puyo64-server", err, os.Stderr))
}

type options struct {
	listen, data, web string
	behindProxy       bool
	limits            rooms.Limits
	ssh               sshOptions
}

func parseOptions(args []string, stdout io.Writer) (options, error) {
	var o options
	usual := rooms.DefaultLimits
	flags := program.NewFlags()
	flags.StringVar(&o.listen, "listen", "127.0.0.1:6464",
		"serve on this `HOST:PORT`; with no host, to the whole network")
	flags.StringVar(&o.data, "data", "server-data", "keep the Daily board in this `DIR`")
	flags.StringVar(&o.web, "web", "",
		"serve the web game from this `DIR` (default: web beside the program, or built now)")
	flags.BoolVar(&o.behindProxy, "behind-proxy", false, "take each visitor's address from X-Forwarded-For")
	flags.IntVar(&o.limits.Connections, "max-connections", usual.Connections, "allow `N` connections in all")
	flags.IntVar(&o.limits.PerAddress, "max-per-address", usual.PerAddress, "allow `N` connections from one address")
	flags.IntVar(&o.limits.Rooms, "max-rooms", usual.Rooms, "allow `N` rooms")
	flags.StringVar(&o.ssh.listen, "ssh", "", "also serve the terminal game over SSH, on this `HOST:PORT`")
	flags.StringVar(&o.ssh.url, "ssh-links", "",
		"the public `URL`, by which SSH players share and reach rooms (default: that of --listen)")
	flags.IntVar(&o.ssh.players, "max-ssh-players", 200, "allow `N` players over SSH")
	err := program.Parse(flags, args, help, stdout)
	if err != nil {
		return o, err
	}
	o.ssh.perAddress = max(o.ssh.players*3/4, 1) // so that one address cannot take every seat
	if flags.Changed("max-per-address") {
		o.ssh.perAddress = o.limits.PerAddress
	}
	_, _, err = net.SplitHostPort(o.listen)
	_, _, sshErr := net.SplitHostPort(o.ssh.listen)
	public, linksErr := online.ParseAddress(o.ssh.url)
	switch {
	case flags.NArg() > 0:
		return o, program.Usagef("the server takes only flags, not %.30q", flags.Arg(0))
	case err != nil:
		return o, program.Usagef("--listen must be HOST:PORT, such as :6464, not %.40q", o.listen)
	case sshErr != nil && flags.Changed("ssh"):
		return o, program.Usagef("--ssh must be HOST:PORT, such as :6422, not %.40q", o.ssh.listen)
	case linksErr != nil && o.ssh.url != "":
		return o, program.Usagef("--ssh-links must be a URL, such as https://example.org/64, not %.40q", o.ssh.url)
	case min(o.limits.Connections, o.limits.PerAddress, o.limits.Rooms, o.ssh.players) < 1:
		return o, program.Usagef("a limit must be 1 or more")
	}
	o.ssh.url = public.Server
	return o, nil
}

func run(ctx context.Context, args []string, modes []engine.Mode, stdout, stderr io.Writer) error {
	o, err := parseOptions(args, stdout)
	if err != nil {
		return err
	}
	log := slog.New(slog.NewTextHandler(stderr, nil))
	listener, err := net.Listen("tcp", o.listen)
	if err != nil {
		return err
	}
	defer listener.Close()
	err = prepareFolder(o.data)
	if err != nil {
		return err
	}
	scores, err := rooms.OpenScores(o.data)
	if err != nil {
		return err
	}
	defer scores.Close()
	site, err := openSite(o.web, o.data, log)
	if err != nil {
		return err
	}
	s := rooms.New(rooms.Config{
		Modes: modes, Limits: o.limits, Scores: scores, Site: site, BehindProxy: o.behindProxy, Log: log,
	})
	err = printAddresses(stdout, listener.Addr().(*net.TCPAddr))
	if err != nil {
		return err
	}
	if o.ssh.listen != "" {
		stop, err := startSSH(ctx, o, s, listener.Addr().(*net.TCPAddr), stdout)
		if err != nil {
			return err
		}
		defer stop()
	}
	return serve(ctx, s, listener)
}

// prepareFolder makes a folder if need be, and proves that it takes files. A server that could keep nothing
// should fail now, and not when it has players.
func prepareFolder(folder string) error {
	err := os.MkdirAll(folder, 0o700)
	if err != nil {
		return err
	}
	probe, err := os.CreateTemp(folder, ".probe-")
	if err != nil {
		return fmt.Errorf("cannot write in %s: %w", folder, errors.Unwrap(err))
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// serve runs until the context ends or the listener fails.
func serve(ctx context.Context, s *rooms.Server, listener net.Listener) error {
	web := &http.Server{
		Handler:           s.Handler(),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      10 * time.Minute, // the game is megabytes, and a phone may be slow
		IdleTimeout:       30 * time.Second,
		MaxHeaderBytes:    16 << 10,
		ErrorLog:          slog.NewLogLogger(s.Log.Handler(), slog.LevelWarn),
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	go func() { fail(web.Serve(s.Limit(listener))) }()
	s.Run(ctx)

	s.Log.Info("stopping")
	deadline, cancel := context.WithTimeout(context.Background(), stopTimeout)
	defer cancel()
	_ = web.Shutdown(deadline) // what is still open then is a download, which can be had again
	for s.Connections() > 0 && deadline.Err() == nil {
		time.Sleep(10 * time.Millisecond)
	}
	var failure *net.OpError
	if errors.As(context.Cause(ctx), &failure) {
		return failure
	}
	return nil
}
