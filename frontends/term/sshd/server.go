// Package sshd serves the terminal game over SSH, so that players need install nothing.
//
// There is only the game: no commands, files or forwarding. Anyone may connect. A player's files are
// kept by their public key, and those of a guest, who has none, last for the visit.
package sshd

import (
	"context"
	"log/slog"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"puyo64/app"
)

// Config is what a server begins from.
type Config struct {
	Folder     string // for the host key and the players' files
	MaxPlayers int    // at one time
	// MaxPerAddress is how many of those may come from one address, as AddressOf gives it.
	MaxPerAddress int
	AddressOf     func(net.Addr) string
	Log           *slog.Logger
	// App returns the modes and the network of the player on a connection. The server fills in the
	// frontend, and where the files go.
	App func(net.Conn) app.Config
}

// Server is made by [New].
type Server struct {
	config  Config
	limits  limits
	hostKey ssh.Signer
	seats   seats
	moving  sync.Mutex // held while a player's folder is moved
}

// New reads the host key, or makes one the first time.
func New(config Config) (*Server, error) {
	hostKey, err := loadHostKey(config.Folder)
	if err != nil {
		return nil, err
	}
	return &Server{
		config:  config,
		limits:  usualLimits,
		hostKey: hostKey,
		seats:   seats{most: config.MaxPlayers, mostPerAddress: config.MaxPerAddress, byAddress: map[string]int{}},
	}, nil
}

// Fingerprint names the host key as a client does, when it first asks whether to trust it.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.hostKey.PublicKey()) }

// acceptPause is the wait after a connection could not be accepted, as when descriptors have run out.
const acceptPause = 250 * time.Millisecond

// Serve runs until the context ends, and closes the listener. It returns when every player has been told, and
// their games are saved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) {
	var connections sync.WaitGroup
	defer connections.Wait()
	context.AfterFunc(ctx, func() { listener.Close() })
	for {
		conn, err := listener.Accept()
		switch {
		case err == nil:
			connections.Go(func() { s.serveConn(ctx, conn) })
		case ctx.Err() != nil:
			return
		default:
			s.config.Log.Warn("ssh cannot accept a connection, and will try again", "error", err)
			time.Sleep(acceptPause)
		}
	}
}

// serveConn gives a connection one session, and refuses all else that it asks for.
func (s *Server) serveConn(ctx context.Context, conn net.Conn) {
	defer conn.Close()
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	// A player who reads nothing blocks the game's writes, so an ending must close the connection too.
	context.AfterFunc(ctx, func() { time.AfterFunc(s.limits.farewell, func() { conn.Close() }) })
	idle := time.AfterFunc(s.limits.login, func() { end(errIdle) })
	defer idle.Stop()

	client, channels, requests, err := ssh.NewServerConn(conn, s.sshConfig())
	if err != nil {
		s.config.Log.Debug("ssh handshake failed", "address", conn.RemoteAddr(), "error", err)
		return
	}
	go ssh.DiscardRequests(requests)
	var session sync.WaitGroup
	hasSession := false
	for offer := range channels {
		if hasSession || offer.ChannelType() != "session" {
			_ = offer.Reject(ssh.Prohibited, "there is only the game here") // the client may have gone
			continue
		}
		hasSession = true
		v := &visit{server: s, conn: conn, client: client, player: identityOf(client), idle: idle, end: end}
		session.Go(func() {
			v.serve(ctx, offer)
			end(nil)
		})
	}
	end(nil)
	session.Wait()
}
