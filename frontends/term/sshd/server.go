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
	Log        *slog.Logger
	// App returns the modes and the network of the player on a connection. The server fills in the
	// frontend, and where the files go.
	App func(net.Conn) app.Config
}

// Server is made by [New].
type Server struct {
	config  Config
	limits  limits
	hostKey ssh.Signer
	players chan struct{} // holds a value for each game that is running
}

// New reads the host key, or makes one the first time.
func New(config Config) (*Server, error) {
	hostKey, err := loadHostKey(config.Folder)
	if err != nil {
		return nil, err
	}
	players := make(chan struct{}, config.MaxPlayers)
	return &Server{config: config, limits: usualLimits, hostKey: hostKey, players: players}, nil
}

// Fingerprint names the host key as a client does, when it first asks whether to trust it.
func (s *Server) Fingerprint() string { return ssh.FingerprintSHA256(s.hostKey.PublicKey()) }

// Serve runs until the context ends or the listener fails, and closes the listener. It returns when
// every player has been told, and their games are saved.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	var connections sync.WaitGroup
	defer connections.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	context.AfterFunc(ctx, func() { listener.Close() })
	for {
		conn, err := listener.Accept()
		if err == nil {
			connections.Go(func() { s.serveConn(ctx, conn) })
			continue
		}
		select {
		case <-ctx.Done():
			return nil
		default:
			return err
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
		v := &visit{server: s, conn: conn, key: client.Permissions.Extensions[keyExtension], idle: idle}
		session.Go(func() {
			v.serve(ctx, offer)
			end(nil)
		})
	}
	end(nil)
	session.Wait()
}
