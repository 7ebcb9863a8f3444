package sshd

import (
	"context"
	"errors"
	"fmt"
	"image"
	"net"
	"runtime/debug"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/app"
	"puyo64/frontends/term/internal/ansi"
	"puyo64/frontends/term/internal/loop"
	"puyo64/frontends/term/internal/stream"
	"puyo64/lang"
	"puyo64/textfile"
)

// Why a visit may end before its player chooses.
var (
	errNoTerminal = lang.Errorf("The game needs a terminal: connect with ssh -t.")
	errFull       = lang.Errorf("The server is full. Try again later.")
	errCrowded    = lang.Errorf("Too many players are here from your address. Try again later.")
	errNoRoom     = lang.Errorf("Your files fill their room on this server, so the game has ended.")
	errIdle       = lang.Errorf("You have pressed no key for a long time, so the game has ended.")
	errStopping   = lang.Errorf("The server is stopping.")
	errFault      = lang.Errorf("The game has met a fault, and has ended.")
)

// visit is one player's session.
type visit struct {
	server *Server
	conn   net.Conn
	client ssh.Conn
	player identity
	end    context.CancelCauseFunc // ends the visit, for a reason
	idle   *time.Timer             // ends the visit; each key puts it off

	channel  ssh.Channel
	requests <-chan *ssh.Request
	env      map[string]string
	size     image.Point
	terminal *stream.Terminal
	language lang.Language
}

func (v *visit) serve(ctx context.Context, offer ssh.NewChannel) {
	var err error
	v.channel, v.requests, err = offer.Accept()
	if err != nil {
		return
	}
	defer v.channel.Close()
	wantsGame := v.negotiate()
	if !wantsGame {
		return
	}
	log := v.server.config.Log.With("address", v.conn.RemoteAddr(), "key", v.player.hash)
	log.Info("ssh visit began")
	err = v.playIfAllowed(ctx)
	log.Info("ssh visit ended", "reason", err)
	var exit struct{ Status uint32 }
	if err != nil {
		v.println(v.language.Explain(err))
		exit.Status = 1
	}
	_, _ = v.channel.SendRequest("exit-status", false, ssh.Marshal(exit)) // the client may have gone
}

func (v *visit) println(text string) { fmt.Fprint(v.channel, textfile.Printable(text), "\r\n") }

func (v *visit) playIfAllowed(ctx context.Context) error {
	if v.env["TERM"] == "" || v.env["TERM"] == "dumb" {
		return errNoTerminal
	}
	address := v.server.config.AddressOf(v.conn.RemoteAddr())
	err := v.server.seats.take(address)
	if err != nil {
		return err
	}
	defer v.server.seats.free(address)
	err = v.playSafely(ctx)
	cause := context.Cause(ctx)
	switch {
	case err != nil:
		return err
	case errors.Is(cause, errIdle), errors.Is(cause, errNoRoom):
		return cause
	case ctx.Err() != nil:
		return errStopping // or the player has gone, and will not read it
	}
	return nil
}

// playSafely keeps a panic from ending anyone else's game.
func (v *visit) playSafely(ctx context.Context) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			v.server.config.Log.Error("ssh visit panicked", "cause", cause, "stack", string(debug.Stack()))
			err = errFault
		}
	}()
	return v.play(ctx)
}

func (v *visit) play(ctx context.Context) error {
	profile := ansi.Detect(v.getenv)
	a, home, err := v.openApp(profile)
	if err != nil {
		return err
	}
	defer a.Close()
	v.language = a.Screen().Language
	notice := v.language.Word(home.notice)
	if notice != "" {
		a.Notify(notice)
	}
	if home.folder != "" {
		go v.limitFiles(ctx, home.folder)
	}
	v.idle.Reset(v.server.limits.idle)
	v.terminal, err = stream.Open(ctx, newLine(ctx, v), v.size, profile.Depth)
	if err != nil {
		return err
	}
	go v.followSize()
	defer func() {
		v.terminal.Close()
		if notice != "" { // it showed for a few seconds only
			v.println(notice)
		}
		for _, line := range a.PartingLines() {
			v.println(line)
		}
	}()
	return loop.Run(a, attend(ctx, v.terminal, v.client, v.server.limits), profile)
}

func (v *visit) openApp(profile ansi.Profile) (*app.App, home, error) {
	config := v.server.config.App(v.conn)
	config.Frontend.Remote = true
	config.Frontend.Locale = profile.Locale
	config.Frontend.Copy = func(text string, done func(app.CopyOutcome)) { done(loop.CopyTo(v.terminal, text)) }
	home := v.server.homeOf(v.player, config.Modes)
	config.Home = home.folder
	config.Guest = home.folder == ""
	a, err := app.New(config)
	return a, home, err
}

// limitFiles ends the visit if the player's folder outgrows its limit, so that nobody can fill the server's disk.
func (v *visit) limitFiles(ctx context.Context, folder string) {
	limits := v.server.limits
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(limits.measureEvery):
		}
		size, _ := sizeOf(folder)
		if size > limits.playerBytes {
			v.end(errNoRoom)
		}
	}
}
